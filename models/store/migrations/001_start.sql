CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE users (
    id            BIGSERIAL PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    roles         TEXT NOT NULL,
    welcomed      BOOLEAN NOT NULL,
    timezone      TEXT NOT NULL,
    country       TEXT NOT NULL,
    readiness     TEXT NOT NULL,
    ocd           BOOLEAN NOT NULL,
    reassurance   TEXT NOT NULL,
    model_consent BOOLEAN NOT NULL,
    checkins      BOOLEAN NOT NULL,
    humour        BOOLEAN NOT NULL,
    created_at    TIMESTAMPTZ NOT NULL
);

CREATE TABLE credentials (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMPTZ NOT NULL,
    expires_at TIMESTAMPTZ
);
CREATE INDEX credentials_by_user ON credentials (user_id);

CREATE TABLE attempts (
    id         BIGSERIAL PRIMARY KEY,
    subject    TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX attempts_by_subject ON attempts (subject);
CREATE INDEX attempts_by_time ON attempts (created_at);

CREATE TABLE flow_states (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    flow    TEXT NOT NULL,
    version INTEGER NOT NULL,
    data    TEXT NOT NULL,
    PRIMARY KEY (user_id, flow)
);

CREATE TABLE practice_versions (
    hash       TEXT PRIMARY KEY,
    definition TEXT NOT NULL
);

CREATE TABLE runs (
    id            BIGSERIAL PRIMARY KEY,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    entry_id      BIGINT REFERENCES runs ON DELETE CASCADE,
    practice_id   TEXT NOT NULL,
    version       TEXT NOT NULL REFERENCES practice_versions,
    snapshot      TEXT NOT NULL,
    status        TEXT NOT NULL,
    kept_as       TEXT NOT NULL,
    progress      TEXT NOT NULL,
    rating_before INTEGER,
    rating_after  INTEGER,
    helped        BOOLEAN NOT NULL,
    due_at        TIMESTAMPTZ,
    started_at    TIMESTAMPTZ NOT NULL,
    changed_at    TIMESTAMPTZ NOT NULL
);
CREATE INDEX runs_by_user ON runs (user_id, practice_id, id);
CREATE INDEX runs_by_entry ON runs (entry_id);

CREATE TABLE sessions (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    started_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id, id);

CREATE TABLE messages (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    run_id     BIGINT REFERENCES runs ON DELETE CASCADE,
    sender     TEXT NOT NULL,
    text       TEXT NOT NULL,
    client_id  TEXT,
    detail     TEXT NOT NULL,
    snapshot   TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX messages_by_user ON messages (user_id, id);
CREATE INDEX messages_by_time ON messages (user_id, created_at);
CREATE INDEX messages_by_session ON messages (session_id);
CREATE INDEX messages_by_run ON messages (run_id) WHERE run_id IS NOT NULL;
CREATE UNIQUE INDEX messages_by_client_id ON messages (user_id, client_id) WHERE client_id IS NOT NULL;

CREATE TABLE homework (
    id          BIGSERIAL PRIMARY KEY,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    run_id      BIGINT UNIQUE REFERENCES runs ON DELETE CASCADE,
    practice_id TEXT NOT NULL,
    task        TEXT NOT NULL,
    frequency   TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    due_at      TIMESTAMPTZ NOT NULL,
    created_at  TIMESTAMPTZ NOT NULL
);
CREATE INDEX homework_by_user ON homework (user_id, id);

CREATE TABLE reminders (
    id      BIGSERIAL PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    about   BIGINT NOT NULL,
    due_at  TIMESTAMPTZ NOT NULL,
    UNIQUE (user_id, kind, about)
);
CREATE INDEX reminders_by_time ON reminders (due_at);

CREATE TABLE safety_events (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    level      TEXT NOT NULL,
    concern    TEXT NOT NULL,
    source     TEXT NOT NULL,
    referred   BOOLEAN NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX safety_events_by_user ON safety_events (user_id, created_at);

CREATE TABLE safety_plan_parts (
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    part       TEXT NOT NULL,
    text       TEXT NOT NULL,
    changed_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (user_id, part)
);
