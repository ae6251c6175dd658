CREATE TABLE courses (
    user_id        BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    scenario_id    TEXT NOT NULL,
    followed       BOOLEAN NOT NULL,
    phase          INTEGER NOT NULL,
    contacts       INTEGER NOT NULL,
    phase_contacts INTEGER NOT NULL,
    last_contact   TEXT NOT NULL,
    skipped        TEXT NOT NULL,
    set_by         TEXT NOT NULL,
    untold         BOOLEAN NOT NULL,
    began_at       TIMESTAMPTZ NOT NULL,
    phase_began_at TIMESTAMPTZ NOT NULL,
    finished_at    TIMESTAMPTZ,
    PRIMARY KEY (user_id, scenario_id)
);

CREATE TABLE course_answers (
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id  BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    scenario_id TEXT NOT NULL,
    question    TEXT NOT NULL,
    text        TEXT NOT NULL,
    PRIMARY KEY (user_id, scenario_id, question)
);
CREATE INDEX course_answers_by_session ON course_answers (session_id);

CREATE TABLE signs (
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name       TEXT NOT NULL,
    weight     INTEGER NOT NULL,
    created_at TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (session_id, name)
);
CREATE INDEX signs_by_user ON signs (user_id, created_at);
