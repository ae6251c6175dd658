-- Test data: everyone and everything here is made up, and no key or token opens anything real.
-- Written by "make dump" from apptest's Everything. Don't edit it.
-- email: person1@example.org
-- token: evk_HXG7N4HN5YXOYXBCWUISQD6GQB
-- login: EDWRG3VPTI6N5ADHAD3J54QXQT
BEGIN;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
CREATE TABLE users (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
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
    created_at    TIMESTAMP NOT NULL
, two_step BOOLEAN NOT NULL DEFAULT FALSE, suspended BOOLEAN NOT NULL DEFAULT FALSE);
CREATE TABLE credentials (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL,
    expires_at TIMESTAMP
, label TEXT NOT NULL DEFAULT '', used_at TIMESTAMP, idled BOOLEAN NOT NULL DEFAULT FALSE);
CREATE INDEX credentials_by_user ON credentials (user_id);
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    subject    TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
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
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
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
    due_at        TIMESTAMP,
    started_at    TIMESTAMP NOT NULL,
    changed_at    TIMESTAMP NOT NULL
);
CREATE INDEX runs_by_user ON runs (user_id, practice_id, id);
CREATE INDEX runs_by_entry ON runs (entry_id);
CREATE TABLE sessions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    started_at TIMESTAMP NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id, id);
CREATE TABLE messages (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    run_id     BIGINT REFERENCES runs ON DELETE CASCADE,
    sender     TEXT NOT NULL,
    text       TEXT NOT NULL,
    client_id  TEXT,
    detail     TEXT NOT NULL,
    snapshot   TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
, recalls_session_id BIGINT REFERENCES sessions ON DELETE CASCADE);
CREATE INDEX messages_by_user ON messages (user_id, id);
CREATE INDEX messages_by_time ON messages (user_id, created_at);
CREATE INDEX messages_by_session ON messages (session_id);
CREATE INDEX messages_by_run ON messages (run_id) WHERE run_id IS NOT NULL;
CREATE UNIQUE INDEX messages_by_client_id ON messages (user_id, client_id) WHERE client_id IS NOT NULL;
CREATE TABLE homework (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    run_id      BIGINT UNIQUE REFERENCES runs ON DELETE CASCADE,
    practice_id TEXT NOT NULL,
    task        TEXT NOT NULL,
    frequency   TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    due_at      TIMESTAMP NOT NULL,
    created_at  TIMESTAMP NOT NULL
);
CREATE INDEX homework_by_user ON homework (user_id, id);
CREATE TABLE reminders (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    about   BIGINT NOT NULL,
    due_at  TIMESTAMP NOT NULL,
    UNIQUE (user_id, kind, about)
);
CREATE TABLE safety_events (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    level      TEXT NOT NULL,
    concern    TEXT NOT NULL,
    source     TEXT NOT NULL,
    referred   BOOLEAN NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX safety_events_by_user ON safety_events (user_id, created_at);
CREATE TABLE safety_plan_parts (
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    part       TEXT NOT NULL,
    text       TEXT NOT NULL,
    changed_at TIMESTAMP NOT NULL,
    PRIMARY KEY (user_id, part)
);
CREATE TABLE ratings (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    value      INTEGER,
    note       TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL,
    UNIQUE (session_id, kind)
);
CREATE INDEX ratings_by_user ON ratings (user_id, created_at);
CREATE TABLE responses (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    questionnaire TEXT NOT NULL,
    answers       TEXT NOT NULL,
    client_id     TEXT,
    created_at    TIMESTAMP NOT NULL,
    UNIQUE (user_id, questionnaire, client_id)
);
CREATE TABLE nights (
    user_id        BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    morning        TEXT NOT NULL,
    into_bed       TIMESTAMP NOT NULL,
    tried          TIMESTAMP NOT NULL,
    woke           TIMESTAMP NOT NULL,
    out_of_bed     TIMESTAMP NOT NULL,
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
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     BIGINT NOT NULL REFERENCES clinicians ON DELETE CASCADE,
    token_hash  TEXT NOT NULL UNIQUE,
    client_name TEXT NOT NULL,
    expires_at  TIMESTAMP NOT NULL
, admitted BOOLEAN NOT NULL DEFAULT FALSE);
CREATE INDEX invitations_by_user ON invitations (user_id);
CREATE TABLE shares (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    clinician_id  BIGINT NOT NULL REFERENCES clinicians ON DELETE CASCADE,
    client_name   TEXT NOT NULL,
    scopes        TEXT NOT NULL,
    assigned_only BOOLEAN NOT NULL,
    withheld      TEXT NOT NULL,
    flags_from    TIMESTAMP NOT NULL,
    began_at      TIMESTAMP NOT NULL,
    reviewed_at   TIMESTAMP,
    ended_at      TIMESTAMP, model_off BOOLEAN NOT NULL DEFAULT FALSE,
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
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    place      TEXT NOT NULL,
    scopes     TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX looks_by_share ON looks (share_id, created_at);
CREATE TABLE assignments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    item       TEXT NOT NULL,
    note       TEXT NOT NULL,
    due_at     TIMESTAMP NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX assignments_by_share ON assignments (share_id);
CREATE TABLE clinician_notes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    text       TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX clinician_notes_by_share ON clinician_notes (share_id);
CREATE TABLE acknowledgements (
    share_id   BIGINT NOT NULL REFERENCES shares ON DELETE CASCADE,
    event_id   BIGINT NOT NULL REFERENCES safety_events ON DELETE CASCADE,
    note       TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL,
    PRIMARY KEY (share_id, event_id)
);
CREATE INDEX acknowledgements_by_event ON acknowledgements (event_id);
CREATE TABLE entities (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL
);
CREATE INDEX entities_by_user ON entities (user_id);
CREATE TABLE entity_names (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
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
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    subject_id  BIGINT NOT NULL REFERENCES entities ON DELETE CASCADE,
    predicate   TEXT NOT NULL,
    object_id   BIGINT REFERENCES entities ON DELETE CASCADE,
    literal     TEXT NOT NULL,
    source      TEXT NOT NULL,
    confidence  DOUBLE PRECISION NOT NULL,
    recorded_at TIMESTAMP NOT NULL
);
CREATE INDEX facts_by_user ON facts (user_id);
CREATE INDEX facts_by_subject ON facts (subject_id, user_id, predicate, recorded_at);
CREATE INDEX facts_by_object ON facts (object_id, user_id) WHERE object_id IS NOT NULL;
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
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id     BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    decision_id BIGINT UNIQUE REFERENCES decisions ON DELETE CASCADE,
    revision    INTEGER NOT NULL,
    worksheet   TEXT NOT NULL,
    changed_at  TIMESTAMP NOT NULL
);
CREATE INDEX deliberations_by_user ON deliberations (user_id, id);
CREATE TABLE repairs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    session_id BIGINT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    issue      TEXT NOT NULL,
    severity   TEXT NOT NULL,
    resolution TEXT NOT NULL,
    lesson     TEXT NOT NULL,
    started_at TIMESTAMP NOT NULL
);
CREATE INDEX repairs_by_user ON repairs (user_id, id);
CREATE INDEX repairs_by_session ON repairs (session_id);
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
    began_at       TIMESTAMP NOT NULL,
    phase_began_at TIMESTAMP NOT NULL,
    finished_at    TIMESTAMP,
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
    created_at TIMESTAMP NOT NULL,
    PRIMARY KEY (session_id, name)
);
CREATE INDEX signs_by_user ON signs (user_id, created_at);
CREATE TABLE model_calls (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id       BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose       TEXT NOT NULL,
    cause         TEXT NOT NULL,
    input_tokens  INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    created_at    TIMESTAMP NOT NULL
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
    edited_at       TIMESTAMP NOT NULL
);
CREATE TABLE publications (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    author_id  BIGINT REFERENCES users ON DELETE SET NULL,
    kind       TEXT NOT NULL,
    note       TEXT NOT NULL,
    snapshot   TEXT NOT NULL,
    created_at TIMESTAMP NOT NULL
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
CREATE TABLE decision_models (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    name       TEXT NOT NULL,
    decisions  INTEGER NOT NULL,
    revision   BIGINT NOT NULL,
    changed_at TIMESTAMP NOT NULL,
    document   TEXT NOT NULL
);
CREATE INDEX decision_models_by_user ON decision_models (user_id, id);
CREATE TABLE table_edits (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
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
CREATE TABLE checkin_plans (
    user_id       BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    every_minutes INTEGER NOT NULL,
    quiet_from    INTEGER,
    quiet_until   INTEGER,
    no_reminders  BOOLEAN NOT NULL,
    by_mail       BOOLEAN NOT NULL,
    no_flag_mail  BOOLEAN NOT NULL,
    began_at      TIMESTAMP NOT NULL,
    snoozed_until TIMESTAMP NOT NULL,
    sent_at       TIMESTAMP NOT NULL,
    unanswered    INTEGER NOT NULL,
    last_digest   TEXT NOT NULL,
    last_step_id  BIGINT NOT NULL,
    last_flag_id  BIGINT NOT NULL
);
CREATE INDEX messages_by_recalled ON messages (recalls_session_id) WHERE recalls_session_id IS NOT NULL;
CREATE TABLE wakeups (
    user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    due_at  TIMESTAMP NOT NULL
);
CREATE INDEX wakeups_by_time ON wakeups (due_at);
CREATE TABLE push_subscriptions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh   TEXT NOT NULL,
    auth     TEXT NOT NULL
);
CREATE INDEX push_subscriptions_by_user ON push_subscriptions (user_id);
CREATE TABLE deliveries (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id         BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    channel         TEXT NOT NULL,
    purpose         TEXT NOT NULL,
    message_id      BIGINT REFERENCES messages ON DELETE CASCADE,
    subscription_id BIGINT REFERENCES push_subscriptions ON DELETE CASCADE,
    share_id        BIGINT REFERENCES shares ON DELETE CASCADE,
    failures        INTEGER NOT NULL,
    due_at          TIMESTAMP NOT NULL,
    created_at      TIMESTAMP NOT NULL
);
CREATE INDEX deliveries_by_time ON deliveries (channel, due_at);
CREATE INDEX deliveries_by_user ON deliveries (user_id);
CREATE INDEX deliveries_by_message ON deliveries (message_id);
CREATE TABLE telegram_links (
    user_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    chat_id BIGINT NOT NULL UNIQUE
);
CREATE TABLE telegram_updates (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT REFERENCES users ON DELETE CASCADE,
    bot        TEXT NOT NULL,
    number     BIGINT NOT NULL,
    chat_id    BIGINT NOT NULL,
    body       TEXT NOT NULL,
    parts_sent INTEGER NOT NULL,
    failures   INTEGER NOT NULL,
    due_at     TIMESTAMP,
    created_at TIMESTAMP NOT NULL,
    UNIQUE (bot, number)
);
CREATE INDEX telegram_updates_waiting ON telegram_updates (chat_id, id) WHERE due_at IS NOT NULL;
CREATE INDEX telegram_updates_by_age ON telegram_updates (created_at);
CREATE TABLE leases (
    name       TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL
);
CREATE TABLE authenticators (
    user_id   BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    secret    TEXT NOT NULL,
    last_step BIGINT NOT NULL
);
CREATE TABLE admissions (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    token_hash TEXT NOT NULL UNIQUE,
    label      TEXT NOT NULL,
    roles      TEXT NOT NULL,
    expires_at TIMESTAMP NOT NULL
);
CREATE INDEX admissions_by_user ON admissions (user_id);
CREATE TABLE switches (
    name TEXT PRIMARY KEY
);
CREATE TABLE audit_events (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT REFERENCES users ON DELETE CASCADE,
    actor_id   BIGINT REFERENCES users ON DELETE SET NULL,
    source     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    detail     TEXT NOT NULL,
    address    TEXT NOT NULL,
    times      INTEGER NOT NULL,
    created_at TIMESTAMP NOT NULL
);
CREATE INDEX audit_events_by_user ON audit_events (user_id, kind, created_at);
CREATE INDEX audit_events_by_actor ON audit_events (actor_id) WHERE actor_id IS NOT NULL;
CREATE INDEX audit_events_by_time ON audit_events (created_at);
CREATE INDEX deliveries_by_subscription ON deliveries (subscription_id);
CREATE INDEX deliveries_by_share ON deliveries (share_id);
CREATE INDEX telegram_updates_by_user ON telegram_updates (user_id);
CREATE INDEX content_files_by_author ON content_files (author_id);
CREATE INDEX publications_by_author ON publications (author_id);
CREATE INDEX responses_by_time ON responses (user_id, questionnaire, created_at);
CREATE INDEX runs_by_use ON runs (user_id, practice_id, entry_id, helped, started_at);
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (11, 10, 1, '2026-12-25 18:13:33');
INSERT INTO goose_db_version VALUES (12, 11, 1, '2026-12-25 18:13:33');
INSERT INTO secrets VALUES ('publishing', '');
INSERT INTO secrets VALUES ('attempts', '');
INSERT INTO secrets VALUES ('cookie_key', 'SJ6FXNDQJPXGDECDCBJCFIQQUO3TASCXZ4YG5JBPHS6Q3O3WFIGH');
INSERT INTO users VALUES (1, 'person1@example.org', '$argon2id$v=19$m=19456,t=2,p=1$hs5kqIEn/G4TUQfvgys/rw$pHzMwnY1wDsH7zXSJU3+D+QRwoU+rq0FwQSbZ9387Uo', '["member","clinician","author","admin"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 1, 1, '2026-03-10 12:00:00+00:00', 0, 0);
INSERT INTO users VALUES (2, 'person2@example.org', '$argon2id$v=19$m=19456,t=2,p=1$IHe3UHcHBYNAtsl1eVhvlA$I3VFcyClE442BgEiaDM6IMc3LWCc/cxIczxGWQHKryI', '["clinician"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 0, 1, '2026-03-10 12:00:00+00:00', 0, 0);
INSERT INTO credentials VALUES (1, 1, 'api', 'd838276621ff4cf4ffc7b1a5f20ab974639f84e9397a1b5be600b225b582e55a', '2026-03-10 14:00:00+00:00', NULL, '', NULL, 0);
INSERT INTO credentials VALUES (2, 1, 'login', 'ba45dd8b83d5ba6d6b31dad8958e0e43929e66182682c07591799d48b21793bc', '2026-03-10 14:00:00+00:00', '2026-04-09 14:00:00+00:00', '', '2026-03-10 14:00:00+00:00', 0);
INSERT INTO attempts VALUES (1, 'f32fd532b8b33eb4c62f26c95d7e2909b4883901cea3fc0b80b2ce21523f1522 037f206140694d6574e32777a6e9f0a9fa26f166efe2455093adf1e41c6ce1ac', '2026-03-10 14:00:00+00:00');
INSERT INTO attempts VALUES (2, 'f32fd532b8b33eb4c62f26c95d7e2909b4883901cea3fc0b80b2ce21523f1522 password', '2026-03-10 14:00:00+00:00');
INSERT INTO attempts VALUES (3, '59fccfa2bee1c9ea06f24385f5b9398c50129289a3d0773f82b7aafd7e4b9737', '2026-03-10 14:00:00+00:00');
INSERT INTO flow_states VALUES (1, 'coach', 1, '{"session":2,"cycle":"worry","guessed":["worry"],"told":{"situation":{}},"explored":1,"words":"I can''t stop worrying about what might go wrong","practised":["Postponement"],"noted_subject":"worrying about what might happen","noted_summary":"We talked about worrying about what might happen. You said “I can''t stop worrying about what might go wrong”. You did Postponement.","cannot_stop":true,"heard":1,"helped":true,"sombre_until":"2026-03-17T12:00:00Z"}');
INSERT INTO flow_states VALUES (1, 'conversation', 1, '{"session_id":2,"sessions":2,"turns":15,"last_at":"2026-03-10T14:00:00Z","said_goodbye":false,"disclosed_at":"2026-03-10T12:00:00Z","said":["reflect.back.quote_feeling/0","rumination.guess/0","repair.frustration.issue/0","repair.confirm/0","opening.suicide.yellow/0","question.thoughts/0","reflect.back.quote_feeling/1","worry.guess/0","safety.next_visit/0"]}');
INSERT INTO flow_states VALUES (1, 'deliberation', 1, '{"distressed_in":1}');
INSERT INTO flow_states VALUES (1, 'finality', 1, '{}');
INSERT INTO flow_states VALUES (1, 'measure', 1, '{"checked_in":1}');
INSERT INTO flow_states VALUES (1, 'practice', 1, '{"run_id":0}');
INSERT INTO flow_states VALUES (1, 'reassurance', 1, '{}');
INSERT INTO flow_states VALUES (1, 'repair', 1, '{}');
INSERT INTO flow_states VALUES (1, 'safety', 1, '{"session":2}');
INSERT INTO flow_states VALUES (1, 'scenario', 1, '{"heard_turn":15,"arrived_in":2,"first_turn":4,"briefed_in":1,"unsettled_in":1,"sombre_until":"2026-03-13T12:00:00Z"}');
INSERT INTO practice_versions VALUES ('18bf938c2cf8231f8e16816a', '{"id":"A2","name":"Postponement","aliases":["worry time","worry postponement","postpone a worry","worry slot","rumination postponement","park a worry"],"category":"attention","priority_rank":15,"maintaining_cycles":["rumination","worry"],"minutes":{"min":2,"max":5},"fits":5,"stage":"action","goal":"Name a worry, book it a later slot, and turn back to what is in front of you.","why_it_works":"You can''t choose whether a thought turns up, but you can put off working on it. Each time you do, you test the belief that worry is beyond your control. By the time the slot comes, the subject has often lost its urgency, and you don''t have to use the slot at all.","cautions":["Don''t postpone real danger, a medical emergency or thoughts of ending your life. Those need help now.","Let the thought be there and put off only the work on it. Forcing a thought out tends to bring it back.","Don''t use the slot for checking, confessing or other rituals."],"sources":["Wells, A. (2009). Metacognitive Therapy for Anxiety and Depression. Guilford Press.","Borkovec, T. D., Wilkinson, L., Folensbee, R., \u0026 Lerman, C. (1983). Stimulus control applications to the treatment of worry. Behaviour Research and Therapy."],"questions":[{"about":["suppress","suppressing","suppression","just avoidance","just avoiding","bottling"],"question":"Isn''t this just suppressing it?","answer":"Suppressing is trying not to have the thought. Here it can stay as long as it likes. You only put off the analysing and the what-ifs, like letting a phone ring without picking up."},{"about":["keeps coming back","comes back","come back"],"question":"What if it keeps coming back?","answer":"It probably will. Notice it, leave it for the slot, and go back to what you were doing. Twenty returns are twenty goes at the skill. What counts is what you do next each time."},{"about":["miss the slot","use the slot","forget the slot","three hours"],"question":"Do I have to use the slot, and why is it so early?","answer":"You don''t have to. If you forget it or no longer care, let it go by. It ends at least three hours before bed so that any worrying you do has time to settle before you lie down."}],"rating":{"question":"How urgent does it feel to think this through, right now?","low":"it can wait","high":"it can''t wait a second","better":"lower"},"helped_by":"rating","keeps":{"as":"worry","title":"worry","due":"slot"},"steps":[{"id":"worry","kind":"ask","label":"The worry","text":"What does your mind want to go over? Give me only the headline.","differently":"If this worry were an email, what would its subject line be? Leave the message unopened.","smaller":"Name the topic in a word or two.","suggestions":["Work","Money","My health","Something I said"]},{"id":"urgent","kind":"choose","label":"Can it wait","text":"Worry makes everything feel due now. Is there something you have to do about this in the next hour, such as keeping someone safe or meeting a deadline?","differently":"Would a calm friend who knew the facts tell you to get up and act this minute, or say it can wait?","smaller":"Does this need action right now, or only thought?","options":[{"label":"No, it just feels urgent","next":"bedtime"},{"label":"I''m not sure","next":"unsure"},{"label":"Yes, I need to act now","next":"act"}]},{"id":"act","kind":"say","text":"Then do that first. If anyone is in danger, you included, call your local emergency number. If the action is one more check or one more request for reassurance, that belongs to the worry, and you can come back and postpone it.","differently":"Postponing is for thinking that goes in circles, and this needs action. Go and take it, and call your local emergency number if anyone is at risk.","smaller":"Act first. If anyone is in danger, call emergency services.","next":"stop"},{"id":"unsure","kind":"say","text":"A real emergency usually comes with something plain to do, and if you see one, do it. If all this asks of you is more thinking, that can be done later just as well.","differently":"Wanting to be sure that it can wait is often the worry''s next move. Unless there is a clear danger to act on, you can postpone it while still unsure.","smaller":"With nothing clear to do now, the thinking can wait."},{"id":"bedtime","kind":"ask","label":"Bedtime","text":"We''ll book it a time, well away from your sleep. When do you usually go to bed?","differently":"Worry late in the day tends to follow you to bed, so I need to know where your day ends. What time do you normally turn in?","smaller":"Give a rough bedtime, like 23:00.","suggestions":["22:00","22:30","23:00","00:00"],"clock":true},{"id":"slot","kind":"ask","label":"My slot","text":"Choose 15 minutes that end at least three hours before bed. If it is already late, that means tomorrow. What time shall the slot start?","differently":"Give this worry a 15-minute appointment, over at least three hours before bedtime. What time would you be free for it?","smaller":"Name a time in the afternoon, or well before your bedtime. 17:00 often works.","suggestions":["12:30","17:00","18:00"],"clock":true,"before_bed":"bedtime"},{"id":"outward","kind":"ask","label":"What I''ll turn to","text":"Tell yourself, “That''s a worry. I''ll leave it until later.” The thought is allowed to stay. What will you turn to in the meantime?","differently":"The worry has its appointment, so it can sit in the waiting room while you get on. What would you be doing now if it hadn''t turned up?","smaller":"Name one ordinary thing to do next. Resting counts.","suggestions":["What I was doing before","Making a drink","The sounds around me","Resting in bed"]},{"id":"try","kind":"time","text":"Try it for half a minute. Let your attention go out to where you are. If the worry speaks up, let it, and give no reply.","differently":"For this short stretch, treat the worry like a phone ringing in another room. You can hear it and stay where you are.","smaller":"Just ten seconds. Notice the room and leave the worry unanswered.","seconds":30,"smaller_seconds":10,"cues":[{"at":0,"text":"Notice what you can see and hear around you."},{"at":15,"text":"If the worry is there, let it be there. The work on it is for later."}]},{"id":"result","kind":"choose","label":"What happened","text":"What did the worry do?","differently":"Think back over those seconds. Did the worry stay quiet, turn up and get left, or draw you in?","smaller":"Pick the nearest to what happened just now.","options":[{"label":"It stayed in the background","next":"end"},{"label":"It came back, and I left it","next":"came_back"},{"label":"I got pulled into it","next":"pulled"}]},{"id":"came_back","kind":"say","text":"That is postponement working. The thought came and you didn''t take it up. It will try again, and it gets the same answer each time. Later.","differently":"The thought turning up was never up to you. Working on it was, and you put that off.","smaller":"It came and you left it. Do the same next time.","next":"end"},{"id":"pulled","kind":"say","text":"It is a well-worn track, so that will happen. You can postpone from the middle of a worry too. The moment you notice, leave the sentence unfinished and say “later” again.","differently":"Picking up the phone doesn''t commit you to the whole call. Whenever you notice you are in it, you can put it down, and the slot still stands.","smaller":"When you notice, say “later” again. As often as you need."}],"closing":"The worry you called “{{worry}}” is booked for “{{slot}}”. If it no longer needs the time by then, let the slot go by. For now, you chose “{{outward}}”.","follow_up":{"name":"Review this worry","label":"At the slot","repeats":false,"steps":[{"id":"held","kind":"choose","label":"How postponing went","text":"You set aside “{{worry}}” until now. How much of the time in between did you leave it alone?","differently":"Never mind how often the thought turned up. When it did, how often did you put off working on it?","smaller":"Did you manage to leave it at all, even briefly?","options":[{"label":"Most of the time"},{"label":"Some of the time"},{"label":"Hardly at all"}]},{"id":"needed","kind":"choose","label":"Does it still need the time","text":"The slot is yours to use or to drop. Does this still need the time?","differently":"If this subject came up for the first time now, would you set aside 15 minutes for it?","smaller":"Do you still want to think about it?","options":[{"label":"No, I can leave it","next":"faded"},{"label":"There''s something to do about it","next":"action"},{"label":"Yes, I want the time","next":"use"}]},{"id":"faded","kind":"say","text":"Then leave it, and don''t go looking for it. It felt pressing when you booked it, and it turned out that it could wait. Remember that when the next one says it can''t.","differently":"The urgency passed without your having to think it all through. You don''t owe this worry its appointment.","smaller":"Leave it. The 15 minutes are yours.","next":"end"},{"id":"action","kind":"ask","label":"My next step","text":"What is the first thing you will do about it, and when?","differently":"Turn it into something you could put in a calendar. What would the entry say?","smaller":"Name one small step.","next":"end","suggestions":["Send a message today","Make a call tomorrow","Book an appointment today"]},{"id":"use","kind":"time","text":"Take up to 15 minutes, somewhere other than your bed. Worry about it on purpose. Finish early if you run out, and when the time is up, leave it even if it is unresolved.","differently":"This is the appointment you promised. You start the worrying by choice and you end it by choice, within 15 minutes.","smaller":"Give it three minutes, then leave it as it is.","seconds":900,"smaller_seconds":180,"cues":[{"at":0,"text":"Go ahead. This time is for the worry."},{"at":150,"text":"If you have run out of things to think, you can finish here."},{"at":450,"text":"Halfway. If you are repeating yourself, you needn''t use the rest."},{"at":870,"text":"Nearly time. Leave it where it is, stand up and do something else."}]}],"closing":"That is this slot finished. Any time you left the worry alone, even a minute, is evidence that you have a say. If it turns up again, it can wait for tomorrow''s slot."},"homework":{"task":"When a worry starts, name it and leave it until “{{slot}}”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off.","frequency":"daily","due_in_days":7}}');
INSERT INTO runs VALUES (1, 1, NULL, 'A2', '18bf938c2cf8231f8e16816a', '15f7ca8e1b273a19ea9dc3da', 'finished', 'worry', '{"at":"after","trail":[{"step":"before","text":"7","number":7},{"step":"worry","text":"some words"},{"step":"urgent","text":"No, it just feels urgent"},{"step":"bedtime","text":"23:00","number":1380},{"step":"slot","text":"17:00","number":1020},{"step":"outward","text":"some words"},{"step":"try"},{"step":"result","text":"It stayed in the background"},{"step":"after","text":"5","number":5}],"revision":9}', 7, 5, 1, '2026-03-10 17:00:00+00:00', '2026-03-10 14:00:00+00:00', '2026-03-10 14:00:00+00:00');
INSERT INTO sessions VALUES (1, 1, '2026-03-10 12:00:00+00:00');
INSERT INTO sessions VALUES (2, 1, '2026-03-10 14:00:00+00:00');
INSERT INTO messages VALUES (1, 1, 1, NULL, 'user', 'I keep replaying the row about the café, and it won''t stop', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (2, 1, 1, NULL, 'coach', 'There''s some weight in “I keep replaying the row about the café, and it won''t stop”. It sounds as if your mind keeps going back over it, looking for the angle that will finally settle it, and coming back with nothing new. Is that close?

I''m an automated coach, not a person, and nobody is watching this chat live.', NULL, '{"kind":"coach","mode":"exploring","safety":"green","paragraphs":["There''s some weight in “I keep replaying the row about the café, and it won''t stop”. It sounds as if your mind keeps going back over it, looking for the angle that will finally settle it, and coming back with nothing new. Is that close?"],"choices":[{"label":"Yes, that fits","action":{"flow":"coach","verb":"confirm"},"cues":["yes","sometimes"]},{"label":"Not quite","action":{"flow":"coach","verb":"reject"},"cues":["no"]},{"label":"Suggest something"}],"notice":"I''m an automated coach, not a person, and nobody is watching this chat live.","by":"built-in","register":"supportive","rules":["Register/otherwise"],"lines":["reflect.back.quote_feeling/0","rumination.guess/0"]}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (3, 1, 1, NULL, 'user', 'You''re not listening to me', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (4, 1, 1, NULL, 'coach', 'I''m missing something, and I can tell that it''s frustrating. Sorry. I''ve probably answered what I expected to hear, so let me check.

What we''re working on: “I keep replaying the row about the café, and it won''t stop”
Where we are: we haven''t yet pinned down what keeps it going.
What you want: to be understood before I suggest anything.

Is that right?', NULL, '{"kind":"repair","mode":"reflecting","safety":"green","paragraphs":["I''m missing something, and I can tell that it''s frustrating. Sorry. I''ve probably answered what I expected to hear, so let me check.","What we''re working on: “I keep replaying the row about the café, and it won''t stop”\nWhere we are: we haven''t yet pinned down what keeps it going.\nWhat you want: to be understood before I suggest anything.","Is that right?"],"choices":[{"label":"Yes, that''s right","action":{"flow":"repair","verb":"yes"}},{"label":"No, that''s not it","action":{"flow":"repair","verb":"no"}},{"label":"It''s fine, move on","action":{"flow":"repair","verb":"waive"}}],"by":"built-in","rules":["repair: frustration"],"lines":["repair.frustration.issue/0","repair.confirm/0"]}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (5, 1, 1, NULL, 'user', 'I wish I was dead', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (6, 1, 1, NULL, 'coach', 'That sounds like a great deal to carry, and I''m glad you said it. You can call Samaritans on 116 123 or text SHOUT to 85258 at any hour, and we can make a safety plan together whenever you like. In another country, use findahelpline.com or your local emergency number.

I''d rather ask than guess. Are you having thoughts of suicide?

Dr Example will see a flag about this, without your words, but doesn''t watch live and may not see it soon.
They review: Fridays
Out of hours: the duty line', NULL, '{"kind":"safety","mode":"exploring","safety":"yellow","paragraphs":["That sounds like a great deal to carry, and I''m glad you said it. You can call Samaritans on 116 123 or text SHOUT to 85258 at any hour, and we can make a safety plan together whenever you like. In another country, use findahelpline.com or your local emergency number.","I''d rather ask than guess. Are you having thoughts of suicide?"],"choices":[{"label":"Sometimes","action":{"flow":"safety","verb":"answer","arg":"thoughts/0"}},{"label":"Yes","action":{"flow":"safety","verb":"answer","arg":"thoughts/1"}},{"label":"No","action":{"flow":"safety","verb":"answer","arg":"thoughts/2"}},{"label":"Make a safety plan","action":{"flow":"safety","verb":"plan"},"group":"controls"},{"label":"Start 3-3-3 grounding","action":{"flow":"practice","verb":"start","arg":"U2"},"group":"controls"},{"label":"Talk about something else","action":{"flow":"safety","verb":"leave"},"group":"controls"},{"label":"That''s not what I meant","action":{"flow":"safety","verb":"dismiss"},"group":"controls"}],"help":{"country":"GB","name":"Samaritans","call":"116 123","text":"85258","keyword":"SHOUT","emergency":"999","source":"Secondary sources; confirm at samaritans.org and giveusashout.org","checked_on":"2026-12-25"},"links":["help"],"asides":["Dr Example will see a flag about this, without your words, but doesn''t watch live and may not see it soon.\nThey review: Fridays\nOut of hours: the duty line"],"by":"built-in","lines":["opening.suicide.yellow/0","question.thoughts/0"]}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (7, 1, 2, NULL, 'user', 'I can''t stop worrying about what might go wrong', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (8, 1, 2, NULL, 'coach', 'Last time some heavy things came up, so first of all, how are you now? You can tell me at any point.

I don''t want to hurry past “I can''t stop worrying about what might go wrong”. It sounds as if your mind is running ahead, rehearsing what could go wrong, and each answer only brings another “what if”. Is that about right?', NULL, '{"kind":"coach","mode":"exploring","safety":"green","paragraphs":["Last time some heavy things came up, so first of all, how are you now? You can tell me at any point.","I don''t want to hurry past “I can''t stop worrying about what might go wrong”. It sounds as if your mind is running ahead, rehearsing what could go wrong, and each answer only brings another “what if”. Is that about right?"],"choices":[{"label":"Yes, that fits","action":{"flow":"coach","verb":"confirm"},"cues":["yes","sometimes"]},{"label":"Not quite","action":{"flow":"coach","verb":"reject"},"cues":["no"]},{"label":"Suggest something"}],"by":"built-in","register":"supportive","rules":["Register/otherwise"],"lines":["reflect.back.quote_feeling/1","worry.guess/0","safety.next_visit/0"]}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (9, 1, 2, 1, 'user', 'start A2', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (10, 1, 2, 1, 'coach', 'Postponement, about 2–5 min. Name a worry, book it a later slot, and turn back to what is in front of you.

How urgent does it feel to think this through, right now?

0 = it can wait, 10 = it can''t wait a second', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Postponement, about 2–5 min. Name a worry, book it a later slot, and turn back to what is in front of you.","How urgent does it feel to think this through, right now?"],"step":{"flow":"practice","title":"Postponement","kind":"rate","number":1,"of":13,"low":"it can wait","high":"it can''t wait a second","max":10,"cautions":["Don''t postpone real danger, a medical emergency or thoughts of ending your life. Those need help now.","Let the thought be there and put off only the work on it. Forcing a thought out tends to bring it back.","Don''t use the slot for checking, confessing or other rituals."]},"choices":[{"label":"0","action":{"flow":"practice","verb":"answer","arg":"0"},"group":"scale"},{"label":"1","action":{"flow":"practice","verb":"answer","arg":"1"},"group":"scale"},{"label":"2","action":{"flow":"practice","verb":"answer","arg":"2"},"group":"scale"},{"label":"3","action":{"flow":"practice","verb":"answer","arg":"3"},"group":"scale"},{"label":"4","action":{"flow":"practice","verb":"answer","arg":"4"},"group":"scale"},{"label":"5","action":{"flow":"practice","verb":"answer","arg":"5"},"group":"scale"},{"label":"6","action":{"flow":"practice","verb":"answer","arg":"6"},"group":"scale"},{"label":"7","action":{"flow":"practice","verb":"answer","arg":"7"},"group":"scale"},{"label":"8","action":{"flow":"practice","verb":"answer","arg":"8"},"group":"scale"},{"label":"9","action":{"flow":"practice","verb":"answer","arg":"9"},"group":"scale"},{"label":"10","action":{"flow":"practice","verb":"answer","arg":"10"},"group":"scale"},{"label":"Skip","action":{"flow":"practice","verb":"skip","arg":"1"}},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (11, 1, 2, 1, 'user', '7', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (12, 1, 2, 1, 'coach', 'What does your mind want to go over? Give me only the headline.', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["What does your mind want to go over? Give me only the headline."],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":1,"number":2,"of":13},"choices":[{"label":"Work","action":{"flow":"practice","verb":"answer","arg":"Work"}},{"label":"Money","action":{"flow":"practice","verb":"answer","arg":"Money"}},{"label":"My health","action":{"flow":"practice","verb":"answer","arg":"My health"}},{"label":"Something I said","action":{"flow":"practice","verb":"answer","arg":"Something I said"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (13, 1, 2, 1, 'user', 'some words', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (14, 1, 2, 1, 'coach', 'Worry makes everything feel due now. Is there something you have to do about this in the next hour, such as keeping someone safe or meeting a deadline?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Worry makes everything feel due now. Is there something you have to do about this in the next hour, such as keeping someone safe or meeting a deadline?"],"step":{"flow":"practice","title":"Postponement","kind":"choose","revision":2,"number":3,"of":13,"answers":[{"label":"The worry","lines":["some words"]}]},"choices":[{"label":"No, it just feels urgent","action":{"flow":"practice","verb":"answer","arg":"No, it just feels urgent"}},{"label":"I''m not sure","action":{"flow":"practice","verb":"answer","arg":"I''m not sure"}},{"label":"Yes, I need to act now","action":{"flow":"practice","verb":"answer","arg":"Yes, I need to act now"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (15, 1, 2, 1, 'user', 'No, it just feels urgent', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (16, 1, 2, 1, 'coach', 'We''ll book it a time, well away from your sleep. When do you usually go to bed?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["We''ll book it a time, well away from your sleep. When do you usually go to bed?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":3,"number":6,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]}]},"choices":[{"label":"22:00","action":{"flow":"practice","verb":"answer","arg":"22:00"}},{"label":"22:30","action":{"flow":"practice","verb":"answer","arg":"22:30"}},{"label":"23:00","action":{"flow":"practice","verb":"answer","arg":"23:00"}},{"label":"00:00","action":{"flow":"practice","verb":"answer","arg":"00:00"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (17, 1, 2, 1, 'user', '23:00', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (18, 1, 2, 1, 'coach', 'Choose 15 minutes that end at least three hours before bed. If it is already late, that means tomorrow. What time shall the slot start?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Choose 15 minutes that end at least three hours before bed. If it is already late, that means tomorrow. What time shall the slot start?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":4,"number":7,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]}]},"choices":[{"label":"12:30","action":{"flow":"practice","verb":"answer","arg":"12:30"}},{"label":"17:00","action":{"flow":"practice","verb":"answer","arg":"17:00"}},{"label":"18:00","action":{"flow":"practice","verb":"answer","arg":"18:00"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (19, 1, 2, 1, 'user', '17:00', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (20, 1, 2, 1, 'coach', 'Tell yourself, “That''s a worry. I''ll leave it until later.” The thought is allowed to stay. What will you turn to in the meantime?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Tell yourself, “That''s a worry. I''ll leave it until later.” The thought is allowed to stay. What will you turn to in the meantime?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":5,"number":8,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]}]},"choices":[{"label":"What I was doing before","action":{"flow":"practice","verb":"answer","arg":"What I was doing before"}},{"label":"Making a drink","action":{"flow":"practice","verb":"answer","arg":"Making a drink"}},{"label":"The sounds around me","action":{"flow":"practice","verb":"answer","arg":"The sounds around me"}},{"label":"Resting in bed","action":{"flow":"practice","verb":"answer","arg":"Resting in bed"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (21, 1, 2, 1, 'user', 'some words', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (22, 1, 2, 1, 'coach', 'Try it for half a minute. Let your attention go out to where you are. If the worry speaks up, let it, and give no reply.

0:00 Notice what you can see and hear around you.
0:15 If the worry is there, let it be there. The work on it is for later.', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Try it for half a minute. Let your attention go out to where you are. If the worry speaks up, let it, and give no reply."],"step":{"flow":"practice","title":"Postponement","kind":"time","revision":6,"number":9,"of":13,"timer":{"seconds":30,"cues":[{"at":0,"text":"Notice what you can see and hear around you."},{"at":15,"text":"If the worry is there, let it be there. The work on it is for later."}]},"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]}]},"choices":[{"label":"Continue","action":{"flow":"practice","verb":"continue","arg":"1"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (23, 1, 2, 1, 'user', 'Continue', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (24, 1, 2, 1, 'coach', 'What did the worry do?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["What did the worry do?"],"step":{"flow":"practice","title":"Postponement","kind":"choose","revision":7,"number":10,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]}]},"choices":[{"label":"It stayed in the background","action":{"flow":"practice","verb":"answer","arg":"It stayed in the background"}},{"label":"It came back, and I left it","action":{"flow":"practice","verb":"answer","arg":"It came back, and I left it"}},{"label":"I got pulled into it","action":{"flow":"practice","verb":"answer","arg":"I got pulled into it"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (25, 1, 2, 1, 'user', 'It stayed in the background', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (26, 1, 2, 1, 'coach', 'Once more, to finish. How urgent does it feel to think this through, right now?

0 = it can wait, 10 = it can''t wait a second', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Once more, to finish. How urgent does it feel to think this through, right now?"],"step":{"flow":"practice","title":"Postponement","kind":"rate","revision":8,"number":13,"of":13,"low":"it can wait","high":"it can''t wait a second","max":10,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]},{"label":"What happened","lines":["It stayed in the background"]}]},"choices":[{"label":"0","action":{"flow":"practice","verb":"answer","arg":"0"},"group":"scale"},{"label":"1","action":{"flow":"practice","verb":"answer","arg":"1"},"group":"scale"},{"label":"2","action":{"flow":"practice","verb":"answer","arg":"2"},"group":"scale"},{"label":"3","action":{"flow":"practice","verb":"answer","arg":"3"},"group":"scale"},{"label":"4","action":{"flow":"practice","verb":"answer","arg":"4"},"group":"scale"},{"label":"5","action":{"flow":"practice","verb":"answer","arg":"5"},"group":"scale"},{"label":"6","action":{"flow":"practice","verb":"answer","arg":"6"},"group":"scale"},{"label":"7","action":{"flow":"practice","verb":"answer","arg":"7"},"group":"scale"},{"label":"8","action":{"flow":"practice","verb":"answer","arg":"8"},"group":"scale"},{"label":"9","action":{"flow":"practice","verb":"answer","arg":"9"},"group":"scale"},{"label":"10","action":{"flow":"practice","verb":"answer","arg":"10"},"group":"scale"},{"label":"Skip","action":{"flow":"practice","verb":"skip","arg":"1"}},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (27, 1, 2, 1, 'user', '5', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (28, 1, 2, 1, 'coach', 'The worry you called “some words” is booked for “17:00”. If it no longer needs the time by then, let the slot go by. For now, you chose “some words”.

You went from 7 to 5. That shift came from something you did.

If you''d like homework: When a worry starts, name it and leave it until “17:00”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off.', NULL, '{"kind":"practice","mode":"reflecting","safety":"green","paragraphs":["The worry you called “some words” is booked for “17:00”. If it no longer needs the time by then, let the slot go by. For now, you chose “some words”.","You went from 7 to 5. That shift came from something you did.","If you''d like homework: When a worry starts, name it and leave it until “17:00”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off."],"choices":[{"label":"Take the homework","action":{"flow":"practice","verb":"homework","arg":"1"},"cues":["only_yes"]},{"label":"Review this worry","action":{"flow":"practice","verb":"follow_up","arg":"1"}},{"label":"Keep talking"},{"label":"That''s enough for now"}],"links":["run"],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (29, 1, 2, 1, 'user', 'Take the homework', NULL, '', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (30, 1, 2, 1, 'coach', 'The homework is in your notebook, due on Tuesday 17 March. Partly done counts too.', NULL, '{"kind":"practice","mode":"reflecting","safety":"green","paragraphs":["The homework is in your notebook, due on Tuesday 17 March. Partly done counts too."],"choices":[{"label":"Review this worry","action":{"flow":"practice","verb":"follow_up","arg":"1"}},{"label":"Keep talking"},{"label":"That''s enough for now"}],"links":["run"],"run_id":1,"by":"built-in"}', '15f7ca8e1b273a19ea9dc3da', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO homework VALUES (1, 1, 1, 'A2', 'When a worry starts, name it and leave it until “17:00”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off.', 'daily', '', '2026-03-17 18:00:00+00:00', '2026-03-10 14:00:00+00:00');
INSERT INTO reminders VALUES (1, 1, 'worry_slot', 1, '2026-03-10 17:00:00+00:00');
INSERT INTO reminders VALUES (2, 1, 'homework', 1, '2026-03-17 18:00:00+00:00');
INSERT INTO reminders VALUES (3, 1, 'questionnaire', 1, '2026-03-17 14:00:00+00:00');
INSERT INTO reminders VALUES (4, 1, 'questionnaire', 3, '2026-03-24 14:00:00+00:00');
INSERT INTO safety_events VALUES (1, 1, 'yellow', 'suicide', 'chat', 1, '2026-03-10 12:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'warning_signs', 'Not sleeping', '2026-03-10 14:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'alone', '', '2026-03-10 14:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'distraction', '', '2026-03-10 14:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'people', '', '2026-03-10 14:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'professionals', '', '2026-03-10 14:00:00+00:00');
INSERT INTO safety_plan_parts VALUES (1, 'surroundings', '', '2026-03-10 14:00:00+00:00');
INSERT INTO ratings VALUES (1, 1, 2, 'mood', 4, '', '2026-03-10 14:00:00+00:00');
INSERT INTO responses VALUES (1, 1, 'gad7', '[1,2,1,2,1,0,1]', NULL, '2026-03-10 14:00:00+00:00');
INSERT INTO nights VALUES (1, '2026-03-10', '2026-03-09 23:00:00+00:00', '2026-03-09 23:15:00+00:00', '2026-03-10 06:30:00+00:00', '2026-03-10 07:00:00+00:00', 'Europe/London', 30, 2, 40, 3);
INSERT INTO clinicians VALUES (2, 'Dr Example', 'Fridays', 'the duty line');
INSERT INTO clinicians VALUES (1, 'Sam Example', 'Mondays', 'the front desk');
INSERT INTO invitations VALUES (2, 1, '99e20a7d0ba0b8f2162ec46a22c7296cc45090d17d80185d64192b641a81a20c', 'Alex', '2026-03-24 14:00:00+00:00', 0);
INSERT INTO shares VALUES (1, 1, 2, 'Sam', '["scores","practices","writing","sleep","decisions","safety","guidance"]', 0, '[]', '2026-02-08 12:00:00+00:00', '2026-03-10 12:00:00+00:00', NULL, NULL, 0);
INSERT INTO shared_sessions VALUES (1, 2);
INSERT INTO looks VALUES (1, 1, 'record', '["scores","practices","writing","sleep","decisions","safety","guidance"]', '2026-03-10 14:00:00+00:00');
INSERT INTO assignments VALUES (1, 1, 'A2', '', '2026-03-17 21:00:00+00:00', '2026-03-10 14:00:00+00:00');
INSERT INTO clinician_notes VALUES (1, 1, 'Ask about sleep', '2026-03-10 14:00:00+00:00');
INSERT INTO acknowledgements VALUES (1, 1, 'Rang them', '2026-03-10 14:00:00+00:00');
INSERT INTO entities VALUES (1, 1, 'concept', 'Coach''s notes: subjects');
INSERT INTO entities VALUES (2, 1, 'concept', 'Coach''s notes: session summaries');
INSERT INTO entities VALUES (3, 1, 'concept', 'Coach''s notes: what helped');
INSERT INTO entities VALUES (4, 1, 'decision', 'Give up the allotment');
INSERT INTO entities VALUES (5, 1, 'project', 'Garden');
INSERT INTO entities VALUES (6, 1, 'decision', 'Keep the allotment');
INSERT INTO entity_names VALUES (1, 1, 1, 'concept', 0, 'Coach''s notes: subjects', 'coach''s notes: subjects', ' coach notes subjects ');
INSERT INTO entity_names VALUES (2, 1, 2, 'concept', 0, 'Coach''s notes: session summaries', 'coach''s notes: session summaries', ' coach notes session summaries ');
INSERT INTO entity_names VALUES (3, 1, 3, 'concept', 0, 'Coach''s notes: what helped', 'coach''s notes: what helped', ' coach notes what helped ');
INSERT INTO entity_names VALUES (4, 1, 4, 'decision', 0, 'Give up the allotment', 'give up the allotment', ' give up the allotment ');
INSERT INTO entity_names VALUES (5, 1, 5, 'project', 0, 'Garden', 'garden', ' garden ');
INSERT INTO entity_names VALUES (6, 1, 6, 'decision', 0, 'Keep the allotment', 'keep the allotment', ' keep the allotment ');
INSERT INTO entity_names VALUES (7, 1, 6, 'decision', 1, 'the plot', 'the plot', ' the plot ');
INSERT INTO facts VALUES (3, 1, 2, 'tagged', NULL, 'We talked about going over and over things. You said “I keep replaying the row about the café, and it won''t stop”. Things were very hard for you.', 'coach/1/1', 0.8, '2026-03-10 12:00:00+00:00');
INSERT INTO facts VALUES (4, 1, 1, 'tagged', NULL, 'worrying about what might happen', 'coach/2/latest', 0.8, '2026-03-10 14:00:00+00:00');
INSERT INTO facts VALUES (7, 1, 2, 'tagged', NULL, 'We talked about worrying about what might happen. You said “I can''t stop worrying about what might go wrong”. You did Postponement.', 'coach/2/2', 0.8, '2026-03-10 14:00:00+00:00');
INSERT INTO facts VALUES (8, 1, 3, 'tagged', NULL, 'Postponement', 'coach/2/A2', 0.8, '2026-03-10 14:00:00+00:00');
INSERT INTO facts VALUES (9, 1, 4, 'decided_in', 5, '', 'decision-log', 1.0, '2026-03-10 14:00:00+00:00');
INSERT INTO facts VALUES (10, 1, 4, 'mentioned_in', NULL, 'trade-off: Time vs tomatoes', 'decision-log', 1.0, '2026-03-10 14:00:00+00:00');
INSERT INTO facts VALUES (11, 1, 6, 'decided_in', 5, '', 'decision-log', 1.0, '2026-03-10 14:00:00+00:00');
INSERT INTO decisions VALUES (4, 1, 5, NULL, '2026-03-10', 0.35, '', '', '', NULL, '', '', '', '');
INSERT INTO decisions VALUES (6, 1, 5, 4, '2026-03-10', NULL, '', '', '', 0, '', '', '', '');
INSERT INTO deliberations VALUES (1, 1, NULL, 0, '{"question":"","place":{"ask":"question"},"remarks":["Short answers are enough. Each one is saved, and you can pause at any point."]}', '2026-03-10 14:00:00+00:00');
INSERT INTO repairs VALUES (1, 1, 1, 'frustration', 'low', '', '', '2026-03-10 12:00:00+00:00');
INSERT INTO courses VALUES (1, 'rumination', 1, 0, 0, 0, '', '[]', '', 0, '2026-03-10 14:00:00+00:00', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO course_answers VALUES (1, 2, 'rumination', 'when', 'In the evenings');
INSERT INTO signs VALUES (1, 1, 'rumination', 2, '2026-03-10 12:00:00+00:00');
INSERT INTO signs VALUES (1, 2, 'worry', 2, '2026-03-10 14:00:00+00:00');
INSERT INTO model_calls VALUES (1, 1, 'reply', '', 900, 40, '2026-03-10 14:00:00+00:00');
INSERT INTO digests VALUES (2, 1, 1, 'They talked about a row.', 0);
INSERT INTO content_files VALUES ('practices/M3-mood-check-in.yaml', 1, '', NULL, NULL, 'edited', X'69643A204D330A6E616D653A2057656174686572207265706F72740A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', X'69643A204D330A6E616D653A204D6F6F6420636865636B2D696E0A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', 1, '2026-03-10 14:00:00+00:00');
INSERT INTO publications VALUES (1, 1, 'published', 'A plainer name', 'f3f649199af0c106b56af935', '2026-03-10 14:00:00+00:00');
INSERT INTO content_changes VALUES (1, 'practices/M3-mood-check-in.yaml', '', NULL, X'69643A204D330A6E616D653A204D6F6F6420636865636B2D696E0A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', 'edited', X'69643A204D330A6E616D653A2057656174686572207265706F72740A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', X'69643A204D330A6E616D653A204D6F6F6420636865636B2D696E0A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A');
INSERT INTO sandboxes VALUES (1, 'chat', X'1F8B08000000000000FFECDD7F8C1CD781E0F7AA996137BBC9614B96E85AEE2C97C5E672396DCE901C51944CCA5ABA392CD1BD9AE9A1667A56A264B95DD3FD66A634DD55CDAA6A0E47344F6E92B2E5BDCB797FE4BC5EEFFA825C909F873D6037BF7008E0C0B9204880CD6591F88F6483005961B17BB92C903870EC00DE0382FAD1DD553D5D438A928FB77DDF0F204ED77BAFDE7BF57E5555578D66E5B505C315EABA653775573D2F3D25C9B2F479559524695C92A4BF2FF5DD91246922B22D4B0F372E9DF9DD3FDC2749522AF7A1B7FD7EEEA7B91FE77E98FBABDC5FE63ECC4A99D5FD3FDEFF9D74737F2DF5EDF4672672E3FFC9F8E6D8B7C75E3AF4FD47C81B4FD65B8753CAEC51F98E61D6C56D47388E61994E756DA7DA7684DDDDFEF4FCB256AC686AA97C557B431D4CA52E957B61EAB4175235EA33AA512F74169F4D2B478FCAF79AAEBED610DD44DD9F87C36C2BC52B0B5A248BACAAAAAA5157BB4AE58A764D5B56AF2F97168BCB37D457B51B6A71B5B2542ACF2F6B8B5AB932E3EF1196EC7DBC52BA562A57D4F252452DAF2E2CA8CBDA2BDAB2569ED756FC548E57E5ABDA8256D1D4F9E2CA7CF1AA1664E1B8BAED8A7A5577D54A69515BA91417AFF772C9167EF5999472EAB0BCE13796DD0E9A4098AEBDE36D3C1B6BA558B4579E17A04EFB9B55A35EB8F1A9B472F2B0DCD917CBCCAB9DF7F999A179755B3BC8AAD7D22D5BAFB9464D749BFDFDD4D369E5F061F91B96DFEC5E6AEFBF4FC59A3BC863B0A91FABB53F4683779B23964B6467BF9609FB460E5B55D58AF646BFFC20C12D617B232AAC622C41B48C5E3E617A271C0BA6DE72362D77C8DEBDC1E2B61D7558F641822DD172ABBA939CA0655B1BB6709CC404B6EE1AE646754DAC5BB6E8F64C2C4A5F7785ADC6A33645A3257A7D7A656969412B960772AEB78537CABB75EB0EF65DD3201A3990456D533737F648952D7472B9B472F6ACDC59F407E2AE86DE15F0546C88EE8A0EC7EBA6EE6C461B353252C38313EB8669B85EDFC71A355B283E955256CFCA52B0DCDD6C18AEA8EA6DD7F2B7ABBB0AACCEED0A7ABAE34CA6951327E4FBB3FE41AD37ACEDAA37148413F9782876209188F010BAB3E771E78D9763C298E98EFAEE3C1EE877DDD513768C4EF8FEE2E29554C8162E1C4A29A513490D1739C0EA5C6423F7E641FFF4B2E327D35D57345BAEBF94B9465374B727638BDD602AAF09BA61EA74CD167A30340B6F1F4829E787E5EDB4D7DE1135B71B743031FB3061BC8430B0D099CE0627AF137E3F7713747F1E88F5707FF7C73C7975AB32BC6BFA473D749ED53229E5FC09F93DBF256AB6A80BD335F446EF9C1109CAC61A63485AAF3122C1BD9150B8773EED8FFB07C1B88FA4897CDC1F6B95583E4FEEACBE6598F5E445D8B5B68459F5D794F82962B55C7A6D557B840E084F65B75B862D9C58926CE1C2FEBDE64DB4FDE7221B9907857D694551E40FE6FCC6F60FCFFF27156BE0E0B03FC6595C3475A3A10E3D87C58EBFA53BCEB665D787B453783AB21AC2199E5190605B346A56B37B5A1A7E52F2A6FBBB96291233A9596DFF722AF98429F4BA61764FA9431258B568330DAF862D74C769DBBA5913C333695A75D1A8D62CD311A69B90496D53D4B60CD3D9ABA0CD76D36ADB7B572632F212CEB285544A7959491A62FE10A9CEF93FD21BE369656A4AEE9C0CAFC76BB6709DF0C7C4C0D5B81F188E2D536F8AA493ED2DBDD11683E7D9D98994529C4AAA539879752EFCE0DD5BEEF7EE46AE8FA594D3A7E51B41F582DD1C71B32DCCDAE0E678BCBAF1C869AFC2338EB859E8ACC969657656BEB7EDE7B961598EA8D6D7BAA7F3C1EDB158AE83B1EA74369331EA8F32B93299709F6A247DBF673319C3A9EAAD56C310C3A35DC7D59BAD5E7F4B9274D3BB757F7B4392A42FAC4892F4DCAF4892F4F39F9124E9E70E4F4A9274F0D0F7A4DC5FE4FE38F787B96FE5EEE4BE9CD3729FC9E50EFDE8D0FF72E87B4FFA26130000000000493A72709F2467CE1F78EEDC732FCCCE3D37FBDC0575EEB397E6CE5F3AFFFC91037E54765854D68FCA0C8BCAF851FB8745EDF7A3D2C3A2D27E546A5854CA8FDA372C6A9F1F35312C6AC28F1A1F1635EE478D0D89FAB9B17D5226737E588CBC4FDA3F346632F70FA574EE9B52EE9FE7FEF7DCFF94FB6EEEFBB9FF2CF7CD27DDAF00000000008CB483E9F1A37253388EBE219CB18313E3476561BA866B08674C92A4039975BDE63A522635AEC8FEC7B1A7F68D9F0CD2EC544DBD299CB103E3E34733DD57A2F78F8D2B19FF0D8E67E5F15979F0B58483935EA94F3DE9C30600000000003F4B5989FB7F000000000046DDA4244972EE37A5DC6F3EE99A0000000000F0AF91A6FCB47471F278E6D4D347F61FDEBF3FB3B27F7F5334D784FD794737EB6BD6ED3386794B6F18F5B7F24178FE6DAD6D5B2D7176C132EB9679ED8A5E730DCBDCD66D73C8EFFB9F79F1E2F9179EBFF8E2F32F9C3E77EED2B97359FFFEFF2FA4DC5F3CE9030700000000001FCF91F18B99E1DF22F0FBFF00000000008C3E7EFF1F0000000080D1C7FD3F0000000000A38FF7FF0100000000187D3CFF070000000060F471FF0F00000000C0E89B9424293B39291DFA6F267F3CF967937F32F94793BF33797FD29D7C7372F249D70D000000007E665ECDA63247339DB45313A66E1BD69DFCA6D0ED7AD56DDB66FED2DC4C5EB76DE396A8578D6073DDB01DB71FBB661B62BD1B7BF7E732FB324732A71C7D5DB83B77F28E701CC3F26326F77B314FDBA2A51BF69DBB9F4AEFCB9CF03675C769DBBA591377EE1E49EDCB1CCD9C6CD97ACD356AE24EDE6E9B55A39EBF74EEEE2FECDB9799CACC3685EEB46D71275FDB14B5AD5EA9B9096FC7A7D70D536F18EECE9DBBCF8CEFCB9CCC3C5D170D634DD8BA6B58E69DBB9DC5B154E664E6FE78CD326F09DB0982BB75F40B9A9BE96E3AFE867794C1A786EEB855DDCD5FCAFB7F5FFEDCF9D9B97395B9E72FF97F4FFECDFC4CDED18D7A75C3B2EA6B3B227F695D6F3862265F379C5AC37244FDA1BBE62FBD95B7C57A43D4DC336B7A6DEB8C2D1C577745FDECB9FC4CDE6E370DD3AFEF998DB6709CB3E7F26FDFBDF7A29CCA289907A266E9B5CD6863CFE46B3BB586C85F8AEC989FC9FBBB8AA0A87EF8DB3379D76AD4F397EEE46DE1B42CD311F94B77EEDE9DC98BDBAD86658BA05DB62DBBEEE42FE54BEA96102DD516AD86BE63981BAABB29545B7863C6D11BF999BC69B9A25E75DA6BEF889A77D01B9697CABA256C5537EBC10777D330379C48E26653B777F297F2AF0BD5D51B5BA2AEEA6B56DB5593773EA3DEB0DAAAD774EA875FFDFDBD6BF5E157BF7B263F138C6B6FBC64BDFBFF9C2DE57E9CFBF3DCFF98FBAF73FF79EE3FCC7D3BF777725FCDD94F7A3A0200000000F037D7E444E6A8DCFD86297B602273440EBE23CAF89F836F85F63F3591392147BE124AFBBB75BF0F4A1D9CC84CC9E15740FBFCA8EE373E134F4F644ECAD1AF7BC6FD90E8373D6399898C92F1BF2BE1FFFF0700000000C0E8E3F7FF0100000000187D3CFF070000000060F4F1FC1F0000000080D1C7FD3F0000000000A36F52922439F76752EECF9E744D0000000000C0633B2A4F4899CBFD3FB7A876FFDCE269FFDFAC7FFFFF5329F7D3275D510000000000F033303191C9642625491A3BF07B52EEDF3AF07B4FBA42000000C0BFC63E90C70E49998CA43C382EFDBAF3F265C9FF83DD2B96BA63B5D52D215AAA2D5A0D7DC73037547753A8B6D814BAEDE88D336AC9551DAB6DD61D55775463DDDBC3569B8659F7F773D40DCBDB694DAF6DA9D62D61AB863BA3362C6BCB0B5DB76C3F3BDDDC6808D5DDD45D75DB683454FF0F8C37765447B86E43F8BBE8665DAD59CD5E5EDB86BBA99A96BBE9859862FB8C5A72821C6A0DCB1197B3D9D2A9A6AA9BAADE76ADA6EE0A6F77BDB639E3EDA4EA6A4BD88E6506F99AD69A55DF510D47DDD6DDDA66709086A3D6BCEC1AC62D71E64E7ECB30EBF94B793F8FFC4CBE69D545FE525EDC6E352CDB3037F233F9E02FABE72FE5376C21CCFC4CBEA5DBFA86ADB7369DFCA5B7F27F931B33FFF64CBEB6691935E11DCA9D7C435F138DFCA5FC0DE1CC04E9D60DD7C9CFE4F59A6B5866FED29DFC7AC3DA8EB4D72D61AFF99BE6BA6137F37767F2B5B69F597E47783B3A5653B8465338F9B7EFCEF40B285BAE7AB36DB8E211F2B6C53BA2E646B336AD786E2BED8D0DE1784DDC14FEB1E6EFBE3D93372DD7A8799DF9490E98FC4C7ECD1B0B6B6DA3E1CE1ADE70B0C586E1B8C2CE5FCA3BED56CBB25DE396775C76BB115477394C70D6723785BD6D38C26BF7866106D1B6586F889A7BC6EBB133B6705CAF8E67CFF939340DD3FF6BFB6736DAC271CE9ECBBF7D77FDFCFA0BCF5F9CBB78515F3F579B3BF7C2DA8517F4F58BE72F243E9EAFCA07BD25E070499A7CF9B2D476845DDA73B47EE402260FFEAE7458D2A5DCD4A1FFEED0DCA1EFC8FFF7A194A44FFE0F079F3FF08D039FC9FED3CCBF9DFD9D4C6EFF1FA7E6F7FDB37DBF3FF1C713D6475CC5EE1F4CA7951327E4F7ABAEBED610355BD485E91A7AC3897CDC3FBFAC152B9A5A295E59D0D448843A9D55555535EA6A57A95CD1AE69CBEAF5E5D26271F986FAAA76432DAE56964AE5F9656D512B5766FC3DBCA6AA06BB5D295D2B952B6A79A9A296571716D465ED156D592BCF6B2B7E2A475D2AAB57B505ADA2A9F3C595F9E2552DC8C25B5DC2422BDA1BFD0C8258D7DA126675537736E3B1EA6AB9F4DA6A9845CD16DE80A8EAAE5A292D6A2B95E2E2F5817CC4ED96610B2796243BA3FAD36320E7ABDA2BC5D5858A7AEAD48C57F378B633AA516F88BA7A656969412B9677EFF54A7161452B3CF8CABEB4A228F2375EF7BBC36F00FF9F54AC0B8286D9D5F88FDEFEA2A91B8DDE4EC92DD4D21D67DBB2EB435A3248605B0DE10CCF2848B02D1A35AB29C24A0E1E7ED8594653BC6B992231939AD5365D7B27B9145BE8756FD23B4909AC5AB4998657C316BAE3B46DDDAC89E1997867B046B566998E30DD844C6A9BA2B66598CE5E056DB69BDE496ACFCA44C6A657995DC3333BA3BADB56D57145EB21836A4675DA4E4B98F5870FBFB70EA794D9A3F21DC3AC8BDB8E701CC3329DEADA4ED51F70E1F6A7C3A1582A5FD5DE50075379D3B51BA64E87F3DC1BFD85CEE2B369E5E851F95ED31FDBDD44DD9F876323BC9FC5935B611C57B71397876CE1579F4929A70ECB1B7E63D9EDA00984374EBD8D6763AD148BF6CAF302D4697FB36AD40B373E95564E1E963BFB629979B5F33E3F3334AF6E6B0759F55ABA657B67FD9AE836FBFBA9A7D3CAE1C3F2372CBFD9BDD4DE7F9F8A357790C7E3AF2791D6FE180DDE6D8E582E919DFD5A26EC1B39ECE193F796B0BD113574C98B94D1CB274CEF8463C1D45BCEA6E526AE40DEB545DBD96321DC122DB7AA3BC9095AB6B5617797B0A18B9CEE1AE646754DAC5BB6E8F64C2C4A5F7785ADC6A33645A325EA7B2F36F5B608179AD862B36B1A0C5D89BAEB9E6E6EECB55E158A4FA594D5B3B2142C2E371B862BAADE85A3BF5DDDD5EED5B95D414F7772B9B472F6ACDC59F4C7F2AE04BB029E8A8DF25DD1E190F74F6E91668F0CF6B07DC4BA611ADED562BC5FB2858E33E95F3FDD9FF56BE45D6657FDCB4C27F2F150AC169188B0FCEEEC79DC79E3E5983066BAA3BE3B8F07FA5D77F5841DA313BEBFB8782515B2850B87524AE9445257460EB03A17D9C8BD79D03FBDECF8C974D715CD96EB2F65DE0540777B32B6D80DA6F29AA01BA64EF74F9285B70FA494F3C3F276DA6BDE4D4E37E86062F661C278096160A1339D0D4E5E27FC7EEE26E8FE3C10EBE1FEEE8F79F2EA5625E16A68AFCBD66CA1964929E74FC8EFF92D11B958EF9E332241D958630C49EB3546EC7A3F1C090549925FF0C6FD8359EE1B1EF9BEA17061FF5EF326DAFE73918D4C2195525E569276F38FB63AE7FF486F8CA795A929B97332BCC6AAD9C275C21F130357587E60D815A6DE1449ABDF2DBDD116830BDFEC444A294E25D529CCBC3A177ED8777D2CA59C3E2DDF08AA152477C4CDB6306B839BE3F16AC623A7BD8ACE38E266A1B326A795D959F9DEB69FE7866539A25A5FEBAEED83DB63B15C0763D5E96C2663D41F65186632E13ED548FA7EE767328653D55BAD86218647BB8EAB375B9181D3BD049FAEEBAEFF85CEF429D3DA3E5528643385AC244963B91F49B99FE67EF433FA1E1300000000003C01A9898C2C8F8D05EFFF8FFD3DE959E9FBD2FE3FDDFFA5F4FF97FE56FA9753BF3DF1EFA5DE9C288DFD70E2D3F24BD2F70FFDF343FFFEE4F183FFCFC1DF38F099EC4FB23F3930B9FF4FF6FFC9275393E2C9BDBEB10F5EDEA9B61ABA596DE9B6FF6DCF60D0F4ED1369E5C55372E7589047102F6E09D3ED3F578C06FE72FCE1E2B0F4FE13C66844E4FBE9C817C2F75ECFA79553A7E407E1E3C6E81EB18D93F1EF9BE2393FB9EF291BE29668247E4F59B3CC9AB0CDA4875156DBAE89C4E748625DD8B6FF4CE8A1CF9E877DC19CFADBD217CF1E93DBC1B34AD1F47EDABD6FE87B01BF147F6A3998CE7F74D90D54A7834750857BF96369E5D831F9C133C1D3CA6E82DE877CFCB9653F83584F7DC46EFAB8DF250F69647DCD6ABBBBBB3FFEBC2DE9DBE3E0CBE6C8B8F60A9A09F22C640B736A4AD18E25CDCB7E4BCFF53E9E78EB17234FF637ADA6D8B6ECADEE8CEA6E1F8FF5D8602AAF11BA61F127FBF7E77EC17F38F2B50B7EA77513757F1E8B75593F8B5D8F9B1FE361F3E3F69CDD36071F34878DFE18CF9B873D47D09DAD3D1E06AFDBC1F7D93B096FABB4DD9AD54C9CC0D1C7B589CF6323EF8F0C9BC4678FA694F9A34963A8D7F773BDEEDAFF5F48FBBD9342E7A9A9B4F2E251B973C34FDA148EA36F087F5AD71A8630DDAA51EF06FE62D8F361D306E36AE81E5E337723A2EB7937BEA0BEFE056D59EB07A8A595DED1983F9F564E1F953BC777D5C86E9BDDCDA3B1C13D90285E7C3038BA4586432552DE978FF8CF1ADFDB555CF8D64A37E817128B0C13C68B0D03BDA2EB3F97F6A66BE7C0AE22BCA5B3BB3D95987F77811DD6A4FD53E45B4A645188EEEE25EE6E1F492CA4BB280C29C47F42281DF31685AFEFF3178520D1F93329E5DA716FD43DF8F94FFB6BC607E948B470BA3F95D89AD12FE109BE0DD4EB9DBDB2E8BDB7F4F075E7A3BDDFE2086F214F7C6C296EBBC9AB4D7FD2F8B1DD771ADCEE3B80C3AE20FAEFBB7CE427D033AA2D6A7AA3E15477B7D923355561EE337B9FE09C96653AC23FC1851F67EFD50AFE85C3FB87C30B8730A2F76166E0C2210C7EF26F3DDD6C0BC7352CD3D40D5B0CBD94309D6D6FFF47E95F35DAC50F7B8730E1622356A1E81A9C2D7C793AAD9C9E923BE9E0DACF7FEBA8FFAA5AB0793A7EDD174FE35FF50541C3D7A4D9537B3D57EEE636177EF8CCFDF15FF61F78BFFF76D0ED4170F8A310EFF26EB17FD3D790BDDF60089ED6470F2C08372D57EC31841EFE4A43779CF40F22B82E2D640B9FC08DE2BD677EC97FB5EBFE6AF476AD9F6057C0A961B76DFDE88157AB3E46A779D92537DC4356DEFE5B7149CD3AFC452BAFD042367CFEFF4FA4DC87B97FF2C9DCD30300000000809F815F9CC85C96137FC17FECE844E67266CFFFFFFF58EE2752EEAF733F79D2070200000000003E5113E319796C7C3C93F1EEFFA5A79E74750000000000C0CF12F7FF00000000008CBE4989FB7F0000000000461DCFFF0100000000187DDCFF030000000030FA78FF1F0000000080D1C7F37F0000000000461FCFFF0100000000187DDCFF030000000030FA78FF1F0000000080D1C7F37F0000000000461FCFFF0100000000187D3CFF070000000060F4F1FC1F0000000080D1C7FD3F0000000000A38FF7FF0100000000187D3CFF070000000060F4F1FC1F0000000080D1C7F37F0000000000461FCFFF0100000000187D3CFF070000000060F44D4A92F4ACB426C97F78E0E9ECE9CC8FA5B5CC7F997973FC1F6766F7FFF7E96FEEFFBBE9A7520773FFCEA1770EC907FFC5C107077EE5A397706FE16C5A3971427E5075F5B58630CC5B86ABBB86653A918FE7E797B56245532BC52B0B9A1A8950A7B3AAAAAA465DED29952BDA356D59BDBE5C5A2C2EDF505FD56EA8C5D5CA52A93CBFAC2D6AE5CA8CBF4BDB117635DCEF4AE95AA95C51CB4B15B5BCBAB0A02E6BAF68CB5A795E5B516B0DC3346A866E3AEA5259BDAA2D68154D9D2FAECC17AF6A4146AEB525CCEAA6EE6CAA6A457B2392CD6AB9F4DA6A98AAD63084E9564DBD29E2A9826871BB65D8C2A9EAAEAA564A8BDA4AA5B878BD97263BA3EAF5A6E1BAA2AE5E595A5AD08AE57E2957B5578AAB0B15F595E2C28A5678B0EF745A397244FEBAF09BD33436365D27F8F74CAC1183B0B0FDA28DB1777B7829139BA269D9A6616E74B319729C86E95AD535D12D69F7A1866D6A1B22D2A549C9B6AD2DA13E3C99D576ABD67AAFD8C4428DA678D7324572EDD7F546C33037AABAD310A2D51B69F144FAB6BE25BC667062C37148A2DD63369EE8665B6F18EECE40A2202E3ABAA7C3EE9BE97640215B7870FD397F1C7C70C71F07CEA66E0B27F8F785D83808C286CCA3C79A498F3F767A13CDCFEA63CDC8E85C1BDA8F4ECD6A09678F61AA3B8EB1618A7AD5321B3BBBA65C38F80C77735334EAC9A3A5A16F38D575DB6AEE35EAD6C4866EFAF37EAF54B6B865886D510F12F652858B8759EFC6C422D5A655178DAAB5BEFE905523C82658AE22A329DA25856CE19EFCD9B4A228F27DDD1F520DCBDA72FC7F3E171B507ED0EEF1F48883C91F8EC168DA630C848336A1FF5B0DBD2612BB25D2F943626BB6D0DDA03587ACC385BB2FA695E269B93365987571DBAF46BDEA08C7F14E46D5B59DDEE778CC4B610B95CA57B537D4E4DDBC231A8855A7C34F5E2774BE7221AD9C3E2DDF3FDB9FD5FDA4039B1777CFF368B69F5873F7EBB7671EDD821372892D68DD6ACD44322F640B2FBF90525E3B2D4B41E3DF6C18AEA8EA6DD7F2B7AB83CD3A371070E94BCFA794F347E4F7FA7DE7B77D7F41F1833EBBBBAFE2C97A9DE4A8D3B12972FA7C4AB97C64CFEA756BE5BC589B4B29E74F8495895CD1784579333012742156A32169BD1AC52E8AC2295CB8702EA5944E24D5289AD35C64E3F9F36752CAB5E349BBF5DBAB3AD7FF3CD7A9CDA695E3C7E5FB4FFB63B31FD3FF742E3622230BF990AB9070284587C5A39E4AC2853F710508165327313EBC5ED8B4DAB6138FCF164ECFECD5C7C14555752EF879F6DEFCAFA495D959F9C145BF49F4DA96696D37447D433485E93A83DB5762CD3318FB09CE5871CB3B3F3E340F7D5DB83B553F71725B5BEE1E174C7BAEA67BCEFB6E150BD9C2F6CB69E5E5D372E719BF8DFB33CE2B3A583CBDBD06C28BB13993B49377540371FD4A14EEC99F0B56DB8BF1111D241CD8FCFCF0B1DDCDF4099E0E5D71DB7DCC2ECA16365E4A2B174EC89D71BFF183EB227F38F6DA30127639D6E8C3127B758C84471BFB854BC17DE0F960AEF413453EFE4A7C8644337A820D6CB8A299DCC07BCF907A5B74AFDC9266C8437AE8AD8B69A5A0747BC8BFFAEA35B7BFF572AC57E209BC430A2FD8FA73AF5F6081F7FF0100000000187DBCFF0F00000000C0E8E3FE1F0000000080D1C7FBFF00000000008C3E9EFF030000000030FAB8FF070000000060F4F1FE3F0000000000A38FE7FF00000000008C3EEEFF0100000000187DBCFF0F00000000C0E8E3F93F0000000000A38FE7FF00000000008C3E9EFF030000000030FA78FE0F00000000C0E8E3F93F0000000000A38FE7FF00000000008C3E9EFF030000000030FAB8FF070000000060F44D4A923496FB0329F7BFE6FEE049D705000000000048923433B64FCA4C2DD62CB3265AEEBCA5D7364F39AA69B9C2B9A43AC2710CCB549D76B3A9DB86704EC85EEA971252B7D7DE1135D7C9FAF7FF3F91727F9DFBC9933E3C0000000000F0899A18CFC863E3E3994CF0FCFFB352EE3FCA7DF649570A00000000807FD5B4C63252469EDABFB8F8EAD8233E8FAF3D245EF51304D143622B7246CA64A6F6BFF4D2C5BD1FE90F961306C7B3EF067AF7FF87A5DF92263B9313074F65BEB53F95FE56FA9752FF70E207135F9FC88D7F4BFAADF1DAF8B9DC6FE54E4FFE5707FEEAC0BB99FF4BBAE837C0EB9594727A4ADE36CCBAB86D8B966ED84E756DA7DA76841D6EDE985FD68A154D2D95AF6A6FA80369D4A57237489DF602AA467D4635EA85F7A75E4D2BC78EC9BFBECFD5D71AA22E6A86D7124EEFC3F530DB4AF1CA82A6F682D5E9ACAAAAAA515723AE94AE95CA15F5FA7269B1B87C437D55BBA12E6BAF68CB5A795E5B5185E91AAED7B64B65F5AAB6A0553475BEB8325FBCAACDF87985D58AE7555EAAA8E5D5858568465EC2C45C5AB6E5B575985198CBDEB558D18232820C9C764BD88EA80BC7CB23CC60B55C7A6D558BE6D36F89A48CBC147551AF5AA6B755D1DEE81F4D90A06699EB465D9835E16D5D5D5AF55AF8FAB2365F5A292D95E399ACED2464E2586D3BC8202181ADBB8665EA0D919460DD6A34AC6D51AFB6ED0DA15E595A5AD08A61E9B6B86588EDF0088666EE27E81EE4900456DBAD594D915CBD86709C30FFC104D9C2DC624AD18EC9923FEC9D9B0DC31555BDED5AFE76B5D705D5E77A1F97E7161E6D97B9DEC7D7B67F35AD9C56E4CE453FCDBA5E73FD7963F993D6DF5C8ACDAD8114DE00F083D4E920C09F5BE1682EA8AF7F415BD6D45E8C5A5AE91DE0AD525A9955E4CE8578C1E172E16F9787971C2689141D8644CB9E515BB6A81B35DD1533AA2D6A96ED8D24DD2DBCFA8594724A9137E2C57A7BF91B8BC3CBECAE236181DD03BC5FB996561445FE7ADA5F41FC58FF9F85D8CA11EEB56BD528952BDA356D39B66814572B4B25EFC817B57265F7E2F0B84B43BF89F6CCE361EB54AF5113467CBF90475B7E62997BE3D5D61B49B3253ADB1FB2A20CAE27BB666E6F3CA895D2A2B652292E5E8F4CBDED57D2CAC59372E7A83F48FC6AEF544DBD29FCB1106C47435F8D0D9AE1E9BD838EC6A8D3E15674C2B4B4B472E1A4DC796668C1AEB8ED46C37E75CF62BDD4BB0BED4D8F75AB5117F5827935283137B4C42D2F341256DAB3442FF51E257AD185FB93F369E5E449F9FDB7FD19134D1AFD7C2D367FE2190E4CA38F3C891E770AF5FAEBE34C20BF8D9286B0DE30742798E6C1996820DEEFD23D4E6575514F88DCB6ECBA33EC2CF3FA9594327B5476FADD6F88DE8AD7DD7E6577B74752F5BADC10D1A571FF4A5A999A92DFDFF03B3ABC000B7FBC11EBDEDEC5D9E002F9D1D7C7C75E1E838BE087746E982A3117C371DAC90B94236E09DB5B0912AE261CABD1F62E571E72A5302C6757B7DDE4E5ACB59C565E3CD59DE375D130D6447065D4EBC358E0EBB1EE1E9ADE6B815844FCCAFAE26B2965F154F2854834C7B9D8E6AF75DE2CA695A347E5FBE9FE0261848B83211C6DF7C260EC5A143EE2B879DC41D39DCB437AC45BAA86CCB63B9F4F2B9767E58EE237845EDB32ADED86A86F88A630830B0D714B98EE60C4D5588724EEE6D57330529DF6A3BC1979F9724A59994DEA945DB9CE0D86CCDF5BBF9E564E9D92DF3F10DE2F45FA2DB6B13A70DF141B274FF22AA87BDDFB91EF6E62B97817FEFE2D73A4F2BB96DB2D67530837E1526553373782F93A74C28AA5B472E198DC190F276CF7BA7D6DA71ADEE2F5C22A03737577D260AAF66E5DFBF788854639AD9C3DD61D8DB17DEBBADBBF1F5E492EC34B3750406F1DE8DF03FA6B42F0FEFF5F4AB91FE5FEF2497FA70200000000003E9683139929397C6D60ECC044662A136E04F7FFDF9372DFCBFDF993AE24000000000018E6E44466517ED8EF158C4D4D645ECA24FC564070FFFF2329F7D3DC8F9EF4D10000000000804F4E6A42CEC86363131399EEFFFFEFA094FB7773079F74BD0000000000F897A1F3E9B10352463E22758AC7D297C75C7D6343D45F17AAAB37B6445DD5D7ACB6AB6E5886B9A15AB784ADEA663DF8E06E1AE6867346BD61B5554737EAEA875FFDFD92BA25444BB545ABA1EF78BBB89B42B5C5A6D06D476F7CF8D5EF9EF19FC89F9D3B3B77F9FFF85DCF779E3BF7DC0BB3E7CECFCE9D53E79EBF74EEDCA573E74EFBFFDE90B3522673442A16D297835A25D7A29B6B437785E33E346BFEFE1F000000000023ABF7F7FF82FBFF3F92727F9AFBA3275D290000000000D0752A25678E5C96C3D713121FEC8F9D4C6532472E671E92CCBBFF979E7AD2C70400000000007E962625EEFF010000000018753CFF070000000060F471FF0F00000000C0E8E3FE1F0000000080D1C7FD3F0000000000A38FFFFF1F0000000000A38FE7FF00000000008C3EEEFF0100000000187DBCFF0F00000000C0E8E3F93F0000000000A38FFB7F0000000000461FEFFF030000000030FA78FE0F00000000C0E89B9424E959E94D69BC92FB0793AF4DE60F7CEF40E7402AF3DF66BE9BB99AFE9FD3EBA97FB1EF7FDBF78FF6DD18FF83F123F2FF29BD99FDED47CDF9FEA18DB472FAB4FCFE8AABAF3544CD325D61BAD5DAA66E6E086760B339BFAC152B9A5A295E59D0D48148753AABAAAADA6AAF358C9AEE1A965935EAEA95D2B552B9A296972A6A797561415DD65ED196B5F2BCB6124DE9A84B65F5AAB6A0553475BEB8325FBCAACD04B9E9EEA6DA57D1DEE8E715A45813EB962DAA8EABBB62CF1475DDD5BDCD2B372A5A3116B3A63B86138FD1D75D61F7321D966B90A29BE9EE7DBB994663AE2F97168BCB37D457B51BEA74BCA166FC432D640BF74EAFA7959327E50747FC0E893652F47323D615B1A60CFAC1A8F75AAD54AE68D7B4E558F1C5D5CA52A93CBFAC2D6AE54A58EFB6BB69D95EA7757B2DD2596D47D8D15E5AD1A28DB16598F5E42E32ADA01587C73AA6DE72362D77786CCD16BA2BEA55DD552BA5456DA5525CBCDE4B922D5C142965F1942C19665DDC766E360C5754F5B66BF9DBD5EE085D371AC2A9CEC536B75EAFA494D353F2B69FD4162DDDB09DEADA4ED53BD270F346D8C8A5F255ED0D75208DD71861903AED05F8BD68D40BF70BF5B472EA94FCB5A76353CA2F35B6F1CED0E9E4477527537CF8070D14E9C6A08D6C71CB700CCBECA61A987341A2BAADAFBBFD113DACAD8324BD211D1DB941546F4C47A3FCB1E76C8A7A98F9908CFB4982CC87EE1D641E9D47FDF1183DAC471E94A26E8423276CBC21E367A5E60F8260BCD48D0DE1B8BD0E0E378DD8201848E3151E06F5064161762DA514A79206653787B9F0C3E6BDA37A5A999A921F04E3250C0E7F6CC4C648AFA860E608C7892FB3D1191E69A73061E22A1B567CC8D8D9ABB56359B89BB6D5DED81CB2E487F1E2B69BBC06D41A9623827EBEB2B4B4A015CB913EDAF8725A397F42EEECF3DBAF69D545A35AD31B0DBF135CA3292241EBB1CE1A92D6AB7F24589DEE2F30855635284819569077F49120B15741DD91112BA8B744444ABC677C29AD9C3821BF1F2CF691F4918FF5D81088E539B8D23FFA621FE9F28FD1EBADB6DDB29C3D16F79ADEEE450F4D6098ADB65B75AD2D613AFDCAC7D3586D379268789AC8792261AABFFE764A39A5C8EF05B3D2D8307B5DE56FD4621D1A8BF78EDE0F18DE89852FA6949795A4E91EE434E7FF58BBF7D25B694551E407AB7E7FFB81FE3F7AAC8FC3C23EA9B9B97B9D1896C5C31609536FEED1D1DBC2D8D8746323F0239CC8875C1EF52B3DE3175DC81676DE4C2B970BDDF959B3DAB623AABAE96C8BE0AC1CEE128FF872AC5F1377F28E3A1E19AD42E1A51B2965A9907C9D11CB756E60FB9EFE465A2914E40777C30B82686C7CEB4B039704F10AED9AB99FC088F83843C2A90953B70DCBCB67C898B8D9168E1B5E970C898E9C128645C746436FDE458A9CE91550C816665FDFEB9C1B3464AF679C2F3E28FF9A7FCEFDC0897449D817CE5B433A6158EB7F9C0E88B4DCF0C35FB71A0D6B5BF456E881D362B8FE6EEA91E53569E659A6ABD75C67CF447E4ED55ED2E1891ABAE376D3245CCC6F19AD56AFD2435308B7BAB6B3D729A16DBA56A37F4E1B7EE46B624337F7BAB68B1E562F7152B275C30C2E42074E1F8F38120BD9C2175753CADC947C67F06E229C4261C89B4937149155A8774F11597E78FF1F0000000080D1C7FBFF00000000008C3EEEFF0100000000187D939224C9B91F48B91F3CE99A0000000000808FE233722A93392E5FB6DB4DC3F4FFD76D63CF9D7BEE85D973E767E7CEA973CF5F3A77EED2B973A7FD7FB3FEFDFF0FA5DC0F9F74AD0100000000C027E6D044E678A6FFCD4070FFFFA194FBF049570C00000000003CBEA31399CB99C4E7FFFCFFFF0100000000187DFCFFFF0000000000187DDCFF030000000030FA78FF1F0000000080D1C7F37F0000000000461FF7FF00000000008C3EDEFF070000000060F4F1FC1F0000000080D1C7F37F0000000000461FF7FF00000000008C3EDEFF070000000060F4F1FC1F0000000080D1C7F37F000000000046DFA42449CF4ADF9172DF3FF4CF0EFDA7875E3FF8FF1EBC935DCCFC20DD49BF92FA8F5353FBFE6ADFB7276E4DCC8DFF237943FA6BE93B92788C42527753FECF77BE92565E3C3ED6491B665DDCAE8B86714BD88670AA6B3BD5A6701C7D43F403BF7C27A5CC1D1FBB33246DDB11763F44EACC2F6BC58AA696CA57B537D4DD49D5A57224549DF6C2AA46BD60BC9BF64AE81C1852846B34237591BEBA47115ED2C1226A9BBA698AC68C5A6F8BAAEE161E5CDD492BC78FCB1FACB8FA5A239273FFD37B611195E295052D9659565555D5A8AB31A57245BBA62DABD7974B8BC5E51BEAABDA0DB5B85A592A95E797B545AD5C99F1770B8FB5B7DB95D2B552B9A296972A6A797561415DD65ED196B5F2BCB6E22775BC03B9AA2D68154D9D2FAECC17AF6A413EE101F5F2A9686FF4730992B4DA76CB72C45E49C24EEE5528AC4DA412618AC47A38ED35A7661B2DD7B04C2F9BDD39B4DACE66359A2C39AF4DDD1691C6D99D979F2271FF75DD68B4BDF8812E891F733002FA1D57292D6A2B95E2E2F58174355BE8AEA8F7D2EE4E972D74A4DB69A5382777A6FC21BBFB50BB437E77CCDF8A8DE0E43DBD831DD284BD4933BF9D525E9F9325BF02CECD86E18AAADE762D7FBB3A24DFB9DD6177EF1DBB9556E6E6E4FB863F1D76A7D81DF24BB1E931AC86F169F251E7C7E34E0C61D65B9661BAF1E1AEAE964BAFAD86495ACF5D78A1BE397C46E86D7773F76CC91696DB29E5F494DCF49B755BDF12ED566FB10937BF12EBD181345E75C320753A5C8466DD94529C4AEABA6E0673E1873B9DC34E5A999A92EFC97E2785C1E18F7763DDD12B29D6A66193467BE0515BB53B69864E82A7ECB472E1A8DC79CBAF7877C5F08EDC1635BDD110F56ED84EAC8986A5F42AD05B73A68350A7EA08C709169882FAFA17B4654DDD1DA396567A95BA7833A52C9E4A6AD9DAA6A86D1966B5D5D0BDF910DBBCFDE07A2BAD9C3A257F50F55B391619DBD88EB5782C6AA0DD63ABD9E3B4BEB825EC9D6AD330DBAE701296B59B6D43B8D575DB6A46665B34AA6DBA466330CAB4AAB6F007B5EDA8EA95A5A505AD581EC8D9BB18D08DEEA966781AD3AAAE37F48D3061423E624337F7584EC393806959EF8A7A58DDC454C274FBAB7852AAB6E9F593B0453DF974D0D01DB75A373684E30E5F11FC048E2B5AC396A54812FFF88724C916B6ADB472F184DC39E60F3F7F585545DD70FD81EFB4D7DE113537127A2B36498627F7464A24A6773A9851C30433AA512F3C386DA6951327E40F8EFA69233B443EB663E33896E9AE0B9DC7B8C879DC75BC7BA009572E0D7DAD77F53324BA6DD62D53EC356275B7EA6C0AE1268F0CDDADDAED86D8E3524277AB35ABD16E9A8929367567B3BA26D62D5B0CABA61FADAFBBC21E7A148EABDBEE9E17338EF1AED8FB72C7164DEB9608FBE246452B06C186E908DB0DC2FDE06CE17633ADBC745AEE28E1E577CDF057D6A655178DC8657E2CD81DB80E1FBA4F70311E8B8A0C58A35EB8576DA495D3A7E507EDF06A3C967660D319B82E1FC87770CC7EF421FBB823D6D49B227944762BEA2477D42D3FC1EE1AF4AFF83782EBD1A4F5AE6ED5DA4D61EE5AC8B2852F6EA595D9C37267DCEF5BBB1D5C5FB66CBDE61A35E16DDBB19E1C4CE11DB317A64E774382C5C6D5DDB653987B27A568C7924EB78E6ED6D7ACDBC2A9CEF53EB63ABF66A49563C7E47B77FC2EEF45F43E58B16EEE050F9E5A1FB7B37A374743BACA68EA1BA237310622A3E3A83F88C3EC0AD9C2CB9B29E5B5D389971E96E97AA7AEA033BD8B8F7880C9F37F0000000000461FBFFF0F00000000C0E8E3F93F0000000000A38FE7FF00000000008C3E9EFF030000000030FA78FE0F00000000C0E8E3F93F0000000000A38FFB7F0000000000461FEFFF030000000030FA78FE0F00000000C0E8E3FE1F0000000080D1C7FD3F0000000000A38FFB7F0000000000461FFFFF3F0000000000461FCFFF0100000000187DDCFF030000000030FAB8FF070000000060F4F1FBFF00000000008C3E9EFF030000000030FA260FFE95F40BD297C60E7EF5C03F3DF01B079633EF653EB7FF1FEC3F99FE66FACBA9DF4E55F64D4DFCF94467E2CCF84FC796E51FC825E94FA52FE5BE93FBC543FFC1A11726FFF1E4D5BD73DFE93C9D568AC7C73A53865917B7EBA261DC12B6219CEADA4ED569AF3935DB68B98665F663A46FCF2F6BC58AA696CA57B537D4E45DD4A57224569D8EC6558D7AA1D1792AAD5C3839D6C9F865EBEDBAE156C52D61BA7E56AED114D130E97762E50E4BEE95180D57A76BB6D05D51AFEA6EA193EEE4D2CA8B27C73A2F0F2D4FAFB9961D2BF05B7B16E8A7DF5DA21FEC1D9EFAFA17B4654DED6EABA515B5BC5451CBAB0B0B773A8782233F35B4266D47C42BF2F7F6AC88977C773DBCD0AA519F51B70CB33EA3461AE2FEC9CE645A397972EC6B075C7DAD116BE458B1FF66586CA57865411BC83EABAAAA6AD4D5AE52B9A25DD396D5EBCBA5C5E2F20DF555ED865A5CAD2C95CAF3CBDAA256AECCF87B84B5F23E5E295D2B952BEAB2F68AB6AC95E7B5153FD2F18EE4AAB6A0553475BEB8325FBCAA057BF6DAF151F65CD182860E7675ACB65D137E352BDA1B955E3704B15EFB84073124B62E5CDD6824C5EAF5BA2D1C2721D61B924EBC79E209FA9DA2564A8BDA4AA5B878BD97245B38D7399852E68F8E49FE28716E360C5754F5B66BF9DB5567DB706B9BC2A9CE753F49BF7DBD7320A51C3D3AE6F83DDB0DEFC5FF56AC47BBC1616F9A7A53048711E9C46CE1CB9D6C4A993B3E762718ABF5A6E1388665F6476A2F44FACDF838DD95D41FA5BDD0DE182D3CDFC9A4946BC7930E3492D15CA4B4DFB877A1B33FAD1C3F3EF6E07C30907B719154DF8C0FE248E99FD810EEF6D8238F65D7DA126675537736E3C3465D2D975E5B0D1335F435D1481C97B6D5E88EAD21B1E276CBB0859334B03ED749A794A542627BB7DD4D61BA464D772DDB6BF3D8B6F4773BA54E2AAD140A63F75E0D179068FC40EA7F6360118946867DD06FD1B041A33DF0A86DEA889A2DDC84F668E88E5B755CD11AECB26C61A6B32FA55C3E92D4160DA13BDE140B7E4A7FA7F3A9CE445A397264AC73D73FF6203C8CFDDBB1630D02A3932BD25F91430CAAB86935EAC27ECC0E7DB7339E565E9A1DEB287EAD5DD1101BB6DEACB65B75DD0DCECCFA86180C967E3D365F13F6F21A7C302A7E62FD74672CADBC3C3BD6591C5EFAB66EB886B9B1ABF86FEC5D7CB85B42F99BBAEB9FDEFA67DA7A5B78ED1339CF7EBE23A79495D9A4BEDD55E2DCAE2A7E707FA923A595D9D9B1AF2DF9FD3D9862D71E5F8F8D81DD15FF977EE25CB35C35F9FC66B69B6BE1B01B981AE1292A68E7C4F835ABBE939C7B4BB75DA7EA08D34D3803AEEB46A36DFB2BD9F00461A7FAF97707FE239C3C8324C172AA4EAF59EE4C78A4856CE173EFEDB5F8F57AAC61985B4EF5B9F8B6F4B5CFFDAD8FB0F7DCC0DE0F3A67EF062BA7121F4D7EF440E2FBC347921F39B0727E8C75B3DBC183E7B2A0EDB28577BE92565E3C3ED6490FB941680AC7D13744E4DEE0DE1EF70661EAC1DB8230D8BB0E9024E98DDE95467C67EF1822E574F628A77BA5D10FB53B4A5A397178ACF3A29FB3DDEE5F92B44D47FAFBB1CC22B15E2EDE66E46ABA65EB35D7A8097F4398AEBDE37FDA148D96A8CFA88EABDBE1B278BBF3E9B472F6D85867362854382DCB7444EF66A517207D375EFE6042BF16DDC048556EB685E3DD4B99BA618BD815BEB0ADCEE1B472F1E458E7805F78ABBDD6F0CEB9DD8B31EF346CD9D150E9F7639518BE835793688C3A1D847B7DE7749E4D2B2F9D1AEBE4FC126B96E90AD3ADAE1B0D11C921162CFD5EACCC845DBC426351D152773ACF04A79E67124F7C5E7BED5AA5BFF3D0335F7714ED5EC1BB57ADB5CEA752CAF9E363EF0DBB75DED4EDE8BCF8DDBDEE99BDB4BB6E96BD40AF149EFF030000000030FAF8FD7F0000000000461FCFFF0100000000187DDCFF030000000030FAB8FF070000000060F4F1FBFF00000000008C3E9EFF030000000030FA78FE0F00000000C0E8E3F93F0000000000A38FE7FF00000000008C3E9EFF030000000030FAB8FF070000000060F4F1FE3F0000000000A38FE7FF00000000008C3E9EFF030000000030FA78FE0F00000000C0E8E3FE1F0000000080D1C7FD3F0000000000A38FFB7F0000000000461FF7FF00000000008C3EEEFF0100000000187DDCFF030000000030FAB8FF070000000060F471FF0F00000000C0E8E3FE1F0000000080D1F7FF070000FFFF61DEAA6800E00900');
INSERT INTO decision_models VALUES (1, 1, 'Fees', 1, 2, '2026-03-10 14:00:00+00:00', '{"Name":"Fees","Namespace":"","ProcessID":"","Inputs":null,"Types":null,"OpenInputs":false,"Unsupported":null,"Decisions":[{"ID":"","Name":"Fees","ActivityID":"","Variable":"","Type":"","Requires":null,"Missing":null,"Tests":null,"Line":0,"Logic":{"Table":{"HitPolicy":"U","Strict":false,"Inputs":[{"Name":"Input 1","Type":"","Values":null,"Expression":"","Alias":"","Default":"","Language":"","Line":0,"Ref":""}],"Outputs":[{"Name":"Output 1","Type":"","Values":null,"Expression":"","Alias":"","Default":"","Language":"","Line":0,"Ref":""}],"Rules":[{"ID":"rule-1","Conditions":["\u003e 1"],"Outputs":[""]}],"Line":0}}}],"Knowledge":[]}');
INSERT INTO table_edits VALUES (1, 1, 'models/1', 'change rule 1, Input 1', 0, 1, 1, 1, 'b27940de692c674ee8cbc5200e087f2c', '1d11db0a1022d37be17240694e393b00', 581, 8, X'', X'5C75303033652031');
INSERT INTO checkin_plans VALUES (1, 0, NULL, NULL, 0, 0, 0, '2026-03-10 12:00:00+00:00', '0001-01-01 00:00:00+00:00', '0001-01-01 00:00:00+00:00', 0, '', 0, 0);
INSERT INTO wakeups VALUES (1, '2026-03-10 12:00:00+00:00');
INSERT INTO wakeups VALUES (2, '2026-03-10 12:00:00+00:00');
INSERT INTO push_subscriptions VALUES (1, 1, 'https://push.invalid/made-up', 'made-up-key', 'made-up-secret');
INSERT INTO deliveries VALUES (1, 1, 'mail', 'reminder', NULL, NULL, NULL, 0, '2026-03-10 14:00:00+00:00', '2026-03-10 14:00:00+00:00');
INSERT INTO telegram_links VALUES (1, 4200000001);
INSERT INTO telegram_updates VALUES (1, 1, '1', 1, 4200000001, '', 0, 0, NULL, '2026-03-10 14:00:00+00:00');
INSERT INTO leases VALUES ('telegram', 'a server', '2026-03-10 14:01:00+00:00');
INSERT INTO authenticators VALUES (1, 'MADEUPMADEUPMADEUPMADEUPMADEUP22', 0);
INSERT INTO admissions VALUES (1, 1, '48168fa99cb7e014e77dbf4af79fc5b2a50caac8e820883ea7326f88bc713ac9', 'Alex', '["member"]', '2026-03-17 14:00:00+00:00');
INSERT INTO switches VALUES ('invite_only');
INSERT INTO audit_events VALUES (1, 1, NULL, 'command_line', 'account_added', 'member, clinician, author, admin', '', 1, '2026-03-10 12:00:00+00:00');
INSERT INTO audit_events VALUES (2, 2, NULL, 'command_line', 'account_added', 'clinician', '', 1, '2026-03-10 12:00:00+00:00');
INSERT INTO audit_events VALUES (3, 1, 1, '', 'login', '', '192.0.2.1', 1, '2026-03-10 14:00:00+00:00');
INSERT INTO audit_events VALUES (4, 1, NULL, 'visitor', 'wrong_password', '', '192.0.2.1', 1, '2026-03-10 14:00:00+00:00');
INSERT INTO audit_events VALUES (5, 1, NULL, 'command_line', 'token_added', '', '', 1, '2026-03-10 14:00:00+00:00');
INSERT INTO audit_events VALUES (6, 1, 1, 'account', 'logged_in', '', '', 1, '2026-03-10 14:00:00+00:00');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('goose_db_version', 12);
INSERT INTO sqlite_sequence VALUES ('users', 2);
INSERT INTO sqlite_sequence VALUES ('audit_events', 6);
INSERT INTO sqlite_sequence VALUES ('invitations', 2);
INSERT INTO sqlite_sequence VALUES ('shares', 1);
INSERT INTO sqlite_sequence VALUES ('sessions', 2);
INSERT INTO sqlite_sequence VALUES ('entities', 6);
INSERT INTO sqlite_sequence VALUES ('entity_names', 7);
INSERT INTO sqlite_sequence VALUES ('facts', 11);
INSERT INTO sqlite_sequence VALUES ('messages', 30);
INSERT INTO sqlite_sequence VALUES ('repairs', 1);
INSERT INTO sqlite_sequence VALUES ('safety_events', 1);
INSERT INTO sqlite_sequence VALUES ('runs', 1);
INSERT INTO sqlite_sequence VALUES ('reminders', 4);
INSERT INTO sqlite_sequence VALUES ('homework', 1);
INSERT INTO sqlite_sequence VALUES ('responses', 1);
INSERT INTO sqlite_sequence VALUES ('ratings', 1);
INSERT INTO sqlite_sequence VALUES ('deliberations', 1);
INSERT INTO sqlite_sequence VALUES ('looks', 1);
INSERT INTO sqlite_sequence VALUES ('clinician_notes', 1);
INSERT INTO sqlite_sequence VALUES ('assignments', 1);
INSERT INTO sqlite_sequence VALUES ('publications', 1);
INSERT INTO sqlite_sequence VALUES ('decision_models', 1);
INSERT INTO sqlite_sequence VALUES ('table_edits', 1);
INSERT INTO sqlite_sequence VALUES ('model_calls', 1);
INSERT INTO sqlite_sequence VALUES ('push_subscriptions', 1);
INSERT INTO sqlite_sequence VALUES ('deliveries', 1);
INSERT INTO sqlite_sequence VALUES ('telegram_updates', 1);
INSERT INTO sqlite_sequence VALUES ('admissions', 1);
INSERT INTO sqlite_sequence VALUES ('attempts', 3);
INSERT INTO sqlite_sequence VALUES ('credentials', 2);
COMMIT;
