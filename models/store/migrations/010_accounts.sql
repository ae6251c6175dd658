ALTER TABLE users ADD COLUMN two_step BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE users ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE credentials ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE credentials ADD COLUMN used_at TIMESTAMPTZ;
ALTER TABLE credentials ADD COLUMN idled BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE invitations ADD COLUMN admitted BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE authenticators (
    user_id   BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    secret    TEXT NOT NULL,
    last_step BIGINT NOT NULL
);

CREATE TABLE admissions (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    token_hash TEXT NOT NULL UNIQUE,
    label      TEXT NOT NULL,
    roles      TEXT NOT NULL,
    expires_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX admissions_by_user ON admissions (user_id);

-- A switch is on while it has a row.
CREATE TABLE switches (
    name TEXT PRIMARY KEY
);

-- An event goes with the account that it is about, and outlasts whoever else caused it.
CREATE TABLE audit_events (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT REFERENCES users ON DELETE CASCADE,
    actor_id   BIGINT REFERENCES users ON DELETE SET NULL,
    source     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    detail     TEXT NOT NULL,
    address    TEXT NOT NULL,
    times      INTEGER NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX audit_events_by_user ON audit_events (user_id, kind, created_at);
CREATE INDEX audit_events_by_actor ON audit_events (actor_id) WHERE actor_id IS NOT NULL;
CREATE INDEX audit_events_by_time ON audit_events (created_at);

-- Deleting an account follows these keys too.
CREATE INDEX deliveries_by_subscription ON deliveries (subscription_id);
CREATE INDEX deliveries_by_share ON deliveries (share_id);
CREATE INDEX telegram_updates_by_user ON telegram_updates (user_id);
CREATE INDEX content_files_by_author ON content_files (author_id);
CREATE INDEX publications_by_author ON publications (author_id);
