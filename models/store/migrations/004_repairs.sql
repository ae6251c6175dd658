CREATE TABLE repairs (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    issue      TEXT NOT NULL,
    severity   TEXT NOT NULL,
    resolution TEXT NOT NULL,
    lesson     TEXT NOT NULL,
    started_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX repairs_by_user ON repairs (user_id, id);
CREATE INDEX repairs_by_session ON repairs (session_id);
