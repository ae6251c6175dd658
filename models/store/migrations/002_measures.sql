CREATE TABLE ratings (
    id         BIGSERIAL PRIMARY KEY,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    value      INTEGER,
    note       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    UNIQUE (session_id, kind)
);
CREATE INDEX ratings_by_user ON ratings (user_id, created_at);

CREATE TABLE responses (
    id            BIGSERIAL PRIMARY KEY,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    questionnaire TEXT NOT NULL,
    answers       TEXT NOT NULL,
    client_id     TEXT,
    created_at    TIMESTAMPTZ NOT NULL,
    UNIQUE (user_id, questionnaire, client_id)
);

CREATE TABLE nights (
    user_id        BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    morning        TEXT NOT NULL,
    into_bed       TIMESTAMPTZ NOT NULL,
    tried          TIMESTAMPTZ NOT NULL,
    woke           TIMESTAMPTZ NOT NULL,
    out_of_bed     TIMESTAMPTZ NOT NULL,
    timezone       TEXT NOT NULL,
    falling_asleep INTEGER NOT NULL,
    awakenings     INTEGER NOT NULL,
    awake          INTEGER NOT NULL,
    quality        INTEGER,
    PRIMARY KEY (user_id, morning)
);

CREATE TABLE clinicians (
    user_id      BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    name         TEXT NOT NULL,
    reviews      TEXT NOT NULL,
    out_of_hours TEXT NOT NULL
);

CREATE TABLE invitations (
    id          BIGSERIAL PRIMARY KEY,
    user_id     BIGINT NOT NULL REFERENCES clinicians ON DELETE CASCADE,
    token_hash  TEXT NOT NULL UNIQUE,
    client_name TEXT NOT NULL,
    expires_at  TIMESTAMPTZ NOT NULL
);
CREATE INDEX invitations_by_user ON invitations (user_id);

CREATE TABLE shares (
    id            BIGSERIAL PRIMARY KEY,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    clinician_id  BIGINT NOT NULL REFERENCES clinicians ON DELETE CASCADE,
    client_name   TEXT NOT NULL,
    scopes        TEXT NOT NULL,
    assigned_only BOOLEAN NOT NULL,
    withheld      TEXT NOT NULL,
    flags_from    TIMESTAMPTZ NOT NULL,
    began_at      TIMESTAMPTZ NOT NULL,
    reviewed_at   TIMESTAMPTZ,
    ended_at      TIMESTAMPTZ,
    UNIQUE (user_id, clinician_id)
);
CREATE INDEX shares_by_clinician ON shares (clinician_id);

CREATE TABLE shared_sessions (
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    PRIMARY KEY (share_id, session_id)
);
CREATE INDEX shared_sessions_by_session ON shared_sessions (session_id);

CREATE TABLE looks (
    id         BIGSERIAL PRIMARY KEY,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    place      TEXT NOT NULL,
    scopes     TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX looks_by_share ON looks (share_id, created_at);

CREATE TABLE assignments (
    id         BIGSERIAL PRIMARY KEY,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    item       TEXT NOT NULL,
    note       TEXT NOT NULL,
    due_at     TIMESTAMPTZ NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX assignments_by_share ON assignments (share_id);

CREATE TABLE clinician_notes (
    id         BIGSERIAL PRIMARY KEY,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    text       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL
);
CREATE INDEX clinician_notes_by_share ON clinician_notes (share_id);

CREATE TABLE acknowledgements (
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    event_id   BIGINT NOT NULL REFERENCES safety_events ON DELETE CASCADE,
    note       TEXT NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (share_id, event_id)
);
CREATE INDEX acknowledgements_by_event ON acknowledgements (event_id);
