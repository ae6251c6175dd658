CREATE TABLE checkin_plans (
    user_id       BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    every_minutes INTEGER NOT NULL,
    quiet_from    INTEGER,
    quiet_until   INTEGER,
    no_reminders  BOOLEAN NOT NULL,
    by_mail       BOOLEAN NOT NULL,
    no_flag_mail  BOOLEAN NOT NULL,
    began_at      TIMESTAMPTZ NOT NULL,
    snoozed_until TIMESTAMPTZ NOT NULL,
    sent_at       TIMESTAMPTZ NOT NULL,
    unanswered    INTEGER NOT NULL,
    last_digest   TEXT NOT NULL,
    last_step_id  BIGINT NOT NULL,
    last_flag_id  BIGINT NOT NULL
);

ALTER TABLE messages ADD COLUMN recalls_session_id BIGINT REFERENCES sessions ON DELETE CASCADE;
CREATE INDEX messages_by_recalled ON messages (recalls_session_id) WHERE recalls_session_id IS NOT NULL;

CREATE TABLE wakeups (
    user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    due_at  TIMESTAMPTZ NOT NULL
);
CREATE INDEX wakeups_by_time ON wakeups (due_at);
INSERT INTO wakeups (user_id, due_at)
SELECT id, created_at FROM users WHERE checkins OR id IN (SELECT user_id FROM reminders);
DROP INDEX reminders_by_time;

CREATE TABLE push_subscriptions (
    id       BIGSERIAL PRIMARY KEY,
    user_id  BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh   TEXT NOT NULL,
    auth     TEXT NOT NULL
);
CREATE INDEX push_subscriptions_by_user ON push_subscriptions (user_id);

CREATE TABLE deliveries (
    id              BIGSERIAL PRIMARY KEY,
    user_id         BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    channel         TEXT NOT NULL,
    purpose         TEXT NOT NULL,
    message_id      BIGINT REFERENCES messages ON DELETE CASCADE,
    subscription_id BIGINT REFERENCES push_subscriptions ON DELETE CASCADE,
    share_id        BIGINT REFERENCES shares ON DELETE CASCADE,
    failures        INTEGER NOT NULL,
    due_at          TIMESTAMPTZ NOT NULL,
    created_at      TIMESTAMPTZ NOT NULL
);
CREATE INDEX deliveries_by_time ON deliveries (channel, due_at);
CREATE INDEX deliveries_by_user ON deliveries (user_id);
CREATE INDEX deliveries_by_message ON deliveries (message_id);

CREATE TABLE telegram_links (
    user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    chat_id BIGINT NOT NULL UNIQUE
);

CREATE TABLE telegram_updates (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT REFERENCES users ON DELETE CASCADE,
    bot        TEXT NOT NULL,
    number     BIGINT NOT NULL,
    chat_id    BIGINT NOT NULL,
    body       TEXT NOT NULL,
    parts_sent INTEGER NOT NULL,
    failures   INTEGER NOT NULL,
    due_at     TIMESTAMPTZ,
    created_at TIMESTAMPTZ NOT NULL,
    UNIQUE (bot, number)
);
CREATE INDEX telegram_updates_waiting ON telegram_updates (chat_id, id) WHERE due_at IS NOT NULL;
CREATE INDEX telegram_updates_by_age ON telegram_updates (created_at);

CREATE TABLE leases (
    name       TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    expires_at TIMESTAMPTZ NOT NULL
);
