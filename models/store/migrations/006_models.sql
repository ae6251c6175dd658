ALTER TABLE shares ADD COLUMN model_off BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE model_calls (
    id            BIGSERIAL PRIMARY KEY,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose       TEXT NOT NULL,
    cause         TEXT NOT NULL,
    input_tokens  INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    created_at    TIMESTAMPTZ NOT NULL
);
CREATE INDEX model_calls_by_user ON model_calls (user_id, created_at);
CREATE INDEX model_calls_by_time ON model_calls (created_at);

CREATE TABLE digests (
    session_id BIGINT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    through_id BIGINT NOT NULL,
    text       TEXT NOT NULL,
    closed     BOOLEAN NOT NULL
);
CREATE INDEX digests_by_user ON digests (user_id);
