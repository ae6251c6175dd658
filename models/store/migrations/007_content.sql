CREATE TABLE content_files (
    path            TEXT PRIMARY KEY,
    revision        BIGINT NOT NULL,
    draft_state     TEXT NOT NULL,
    draft_data      BYTEA,
    draft_basis     BYTEA,
    published_state TEXT NOT NULL,
    published_data  BYTEA,
    published_basis BYTEA,
    author_id       BIGINT REFERENCES users ON DELETE SET NULL,
    edited_at       TIMESTAMPTZ NOT NULL
);

CREATE TABLE publications (
    id         BIGSERIAL PRIMARY KEY,
    author_id  BIGINT REFERENCES users ON DELETE SET NULL,
    kind       TEXT NOT NULL,
    note       TEXT NOT NULL,
    snapshot   TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);

CREATE TABLE content_changes (
    publication_id BIGINT NOT NULL REFERENCES publications ON DELETE CASCADE,
    path           TEXT NOT NULL,
    before_state   TEXT NOT NULL,
    before_data    BYTEA,
    before_basis   BYTEA,
    after_state    TEXT NOT NULL,
    after_data     BYTEA,
    after_basis    BYTEA,
    PRIMARY KEY (publication_id, path)
);

CREATE TABLE sandboxes (
    user_id  BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose  TEXT NOT NULL,
    image    BYTEA NOT NULL,
    PRIMARY KEY (user_id, purpose)
);
CREATE INDEX runs_by_practice ON runs (practice_id, status);
