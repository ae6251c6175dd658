CREATE TABLE entities (
    id      BIGSERIAL PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL
);
CREATE INDEX entities_by_user ON entities (user_id);

CREATE TABLE entity_names (
    id        BIGSERIAL PRIMARY KEY,
    user_id   BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    entity_id BIGINT NOT NULL REFERENCES entities ON DELETE CASCADE,
    kind      TEXT NOT NULL,
    alias     BOOLEAN NOT NULL,
    text      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    words     TEXT NOT NULL
);
CREATE INDEX entity_names_by_kind ON entity_names (user_id, kind);
CREATE INDEX entity_names_by_text ON entity_names (user_id, folded);
CREATE INDEX entity_names_by_entity ON entity_names (entity_id, user_id);

CREATE TABLE facts (
    id          BIGSERIAL PRIMARY KEY,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    subject_id  BIGINT NOT NULL REFERENCES entities ON DELETE CASCADE,
    predicate   TEXT NOT NULL,
    object_id   BIGINT REFERENCES entities ON DELETE CASCADE,
    literal     TEXT NOT NULL,
    source      TEXT NOT NULL,
    confidence  DOUBLE PRECISION NOT NULL,
    recorded_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX facts_by_user ON facts (user_id);
CREATE INDEX facts_by_subject ON facts (subject_id, user_id, predicate, recorded_at);
CREATE INDEX facts_by_object ON facts (object_id, user_id) WHERE object_id IS NOT NULL;

-- Dates are days of the member's own calendar, written 2026-03-10.
CREATE TABLE decisions (
    id            BIGINT PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    project_id    BIGINT REFERENCES entities ON DELETE SET NULL,
    supersedes_id BIGINT UNIQUE REFERENCES decisions ON DELETE SET NULL,
    decided_on    TEXT NOT NULL,
    confidence    DOUBLE PRECISION,
    decided_by    TEXT NOT NULL,
    source        TEXT NOT NULL,
    rationale     TEXT NOT NULL,
    followed_urge BOOLEAN,
    review_on     TEXT NOT NULL,
    reviewed_on   TEXT NOT NULL,
    outcome       TEXT NOT NULL,
    lesson        TEXT NOT NULL
);
CREATE INDEX decisions_by_date ON decisions (user_id, decided_on, id);
CREATE INDEX decisions_by_project ON decisions (project_id);

CREATE TABLE deliberations (
    id          BIGSERIAL PRIMARY KEY,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    decision_id BIGINT UNIQUE REFERENCES decisions ON DELETE CASCADE,
    revision    INTEGER NOT NULL,
    worksheet   TEXT NOT NULL,
    changed_at  TIMESTAMPTZ NOT NULL
);
CREATE INDEX deliberations_by_user ON deliberations (user_id, id);
