CREATE TABLE decision_models (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    name       TEXT NOT NULL,
    decisions  INTEGER NOT NULL,
    revision   BIGINT NOT NULL,
    changed_at TIMESTAMPTZ NOT NULL,
    document   TEXT NOT NULL
);
CREATE INDEX decision_models_by_user ON decision_models (user_id, id);

CREATE TABLE table_edits (
    id          BIGSERIAL PRIMARY KEY,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    subject     TEXT NOT NULL,
    label       TEXT NOT NULL,
    undone      BOOLEAN NOT NULL,
    at_sheet    INTEGER NOT NULL,
    at_rule     INTEGER NOT NULL,
    at_column   INTEGER NOT NULL,
    hash_before TEXT NOT NULL,
    hash_after  TEXT NOT NULL,
    start       INTEGER NOT NULL,
    size        INTEGER NOT NULL,
    removed     BYTEA,
    inserted    BYTEA
);
CREATE INDEX table_edits_by_subject ON table_edits (user_id, subject, id);
