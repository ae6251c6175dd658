-- Test data: everyone and everything here is made up, and no key or token opens anything real.
-- Written by "make dump" from apptest's Everything. Don't edit it.
-- email: person1@example.org
-- token: evk_DRBRDBABVNV6U64RX53OHJM7VY
-- login: M5QNVD4XM7ES7PIQPRZRCRSOWY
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
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-25 17:43:41');
INSERT INTO goose_db_version VALUES (11, 10, 1, '2026-12-25 17:43:41');
INSERT INTO secrets VALUES ('publishing', '');
INSERT INTO secrets VALUES ('attempts', '');
INSERT INTO secrets VALUES ('cookie_key', '5J5PUZDKO5KGVGQQFEVYXG3AA6JRXEWLCZLUZLDYOFZDJEAFCTTP');
INSERT INTO users VALUES (1, 'person1@example.org', '$argon2id$v=19$m=19456,t=2,p=1$+xNiJqrTJFoxpHKjDHChiw$aCz+OwfMR6RjmsBaGyTKGgByuG87phZ7xUBE3uvhjyk', '["member","clinician","author","admin"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 1, 1, '2026-03-10 12:00:00+00:00', 0, 0);
INSERT INTO users VALUES (2, 'person2@example.org', '$argon2id$v=19$m=19456,t=2,p=1$43lBkpa/16W+OzWngoxLjQ$LSFbb+Bf0ZKmHGf0g1BHBXBavNMlYIZlXAUcLxR7rwQ', '["clinician"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 0, 1, '2026-03-10 12:00:00+00:00', 0, 0);
INSERT INTO credentials VALUES (1, 1, 'api', '54744a6a2bc2cbe9784e20ed20f11f6c226cb418748f50f487ca8b67e2f4ceb1', '2026-03-10 14:00:00+00:00', NULL, '', NULL, 0);
INSERT INTO credentials VALUES (2, 1, 'login', 'cf41cb4dac2b104a6a7a5ae360364e80a833ffb43d95c7dadcab8aa5588e75ec', '2026-03-10 14:00:00+00:00', '2026-04-09 14:00:00+00:00', '', NULL, 0);
INSERT INTO attempts VALUES (1, '8bd03c64529aef4147f0626b61fde8860dce0d913cd89ccc760469f2e1b1c360', '2026-03-10 14:00:00+00:00');
INSERT INTO attempts VALUES (2, '1ac3a6f9c46529fbb38b08e278fba607c2738da7014df9f305bdd7b856b5f651', '2026-03-10 14:00:00+00:00');
INSERT INTO attempts VALUES (3, '19d16808523101a81208377a238492a3cab69a04b96b8571f257f16cb05bd07c', '2026-03-10 14:00:00+00:00');
INSERT INTO flow_states VALUES (1, 'coach', 1, '{"session":2,"cycle":"worry","guessed":["worry"],"told":{"situation":{}},"explored":1,"words":"I can''t stop worrying about what might go wrong","practised":["Postponement"],"noted_subject":"worrying about what might happen","noted_summary":"We talked about worrying about what might happen. You said “I can''t stop worrying about what might go wrong”. You did Postponement.","cannot_stop":true,"sombre_until":"2026-03-17T12:00:00Z"}');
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
INSERT INTO runs VALUES (1, 1, NULL, 'A2', '18bf938c2cf8231f8e16816a', '495f9592e83ffc6923184da4', 'finished', 'worry', '{"at":"after","trail":[{"step":"before","text":"7","number":7},{"step":"worry","text":"some words"},{"step":"urgent","text":"No, it just feels urgent"},{"step":"bedtime","text":"23:00","number":1380},{"step":"slot","text":"17:00","number":1020},{"step":"outward","text":"some words"},{"step":"try"},{"step":"result","text":"It stayed in the background"},{"step":"after","text":"5","number":5}],"revision":9}', 7, 5, 1, '2026-03-10 17:00:00+00:00', '2026-03-10 14:00:00+00:00', '2026-03-10 14:00:00+00:00');
INSERT INTO sessions VALUES (1, 1, '2026-03-10 12:00:00+00:00');
INSERT INTO sessions VALUES (2, 1, '2026-03-10 14:00:00+00:00');
INSERT INTO messages VALUES (1, 1, 1, NULL, 'user', 'I keep replaying the row about the café, and it won''t stop', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (2, 1, 1, NULL, 'coach', 'There''s some weight in “I keep replaying the row about the café, and it won''t stop”. It sounds as if your mind keeps going back over it, looking for the angle that will finally settle it, and coming back with nothing new. Is that close?

I''m an automated coach, not a person, and nobody is watching this chat live.', NULL, '{"kind":"coach","mode":"exploring","safety":"green","paragraphs":["There''s some weight in “I keep replaying the row about the café, and it won''t stop”. It sounds as if your mind keeps going back over it, looking for the angle that will finally settle it, and coming back with nothing new. Is that close?"],"choices":[{"label":"Yes, that fits","action":{"flow":"coach","verb":"confirm"},"cues":["yes","sometimes"]},{"label":"Not quite","action":{"flow":"coach","verb":"reject"},"cues":["no"]},{"label":"Suggest something"}],"notice":"I''m an automated coach, not a person, and nobody is watching this chat live.","by":"built-in","register":"supportive","rules":["Register/otherwise"],"lines":["reflect.back.quote_feeling/0","rumination.guess/0"]}', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (3, 1, 1, NULL, 'user', 'You''re not listening to me', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (4, 1, 1, NULL, 'coach', 'I''m missing something, and I can tell that it''s frustrating. Sorry. I''ve probably answered what I expected to hear, so let me check.

What we''re working on: “I keep replaying the row about the café, and it won''t stop”
Where we are: we haven''t yet pinned down what keeps it going.
What you want: to be understood before I suggest anything.

Is that right?', NULL, '{"kind":"repair","mode":"reflecting","safety":"green","paragraphs":["I''m missing something, and I can tell that it''s frustrating. Sorry. I''ve probably answered what I expected to hear, so let me check.","What we''re working on: “I keep replaying the row about the café, and it won''t stop”\nWhere we are: we haven''t yet pinned down what keeps it going.\nWhat you want: to be understood before I suggest anything.","Is that right?"],"choices":[{"label":"Yes, that''s right","action":{"flow":"repair","verb":"yes"}},{"label":"No, that''s not it","action":{"flow":"repair","verb":"no"}},{"label":"It''s fine, move on","action":{"flow":"repair","verb":"waive"}}],"by":"built-in","rules":["repair: frustration"],"lines":["repair.frustration.issue/0","repair.confirm/0"]}', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (5, 1, 1, NULL, 'user', 'I wish I was dead', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (6, 1, 1, NULL, 'coach', 'That sounds like a great deal to carry, and I''m glad you said it. You can call Samaritans on 116 123 or text SHOUT to 85258 at any hour, and we can make a safety plan together whenever you like. In another country, use findahelpline.com or your local emergency number.

I''d rather ask than guess. Are you having thoughts of suicide?

Dr Example will see a flag about this, without your words, but doesn''t watch live and may not see it soon.
They review: Fridays
Out of hours: the duty line', NULL, '{"kind":"safety","mode":"exploring","safety":"yellow","paragraphs":["That sounds like a great deal to carry, and I''m glad you said it. You can call Samaritans on 116 123 or text SHOUT to 85258 at any hour, and we can make a safety plan together whenever you like. In another country, use findahelpline.com or your local emergency number.","I''d rather ask than guess. Are you having thoughts of suicide?"],"choices":[{"label":"Sometimes","action":{"flow":"safety","verb":"answer","arg":"thoughts/0"}},{"label":"Yes","action":{"flow":"safety","verb":"answer","arg":"thoughts/1"}},{"label":"No","action":{"flow":"safety","verb":"answer","arg":"thoughts/2"}},{"label":"Make a safety plan","action":{"flow":"safety","verb":"plan"},"group":"controls"},{"label":"Start 3-3-3 grounding","action":{"flow":"practice","verb":"start","arg":"U2"},"group":"controls"},{"label":"Talk about something else","action":{"flow":"safety","verb":"leave"},"group":"controls"},{"label":"That''s not what I meant","action":{"flow":"safety","verb":"dismiss"},"group":"controls"}],"help":{"country":"GB","name":"Samaritans","call":"116 123","text":"85258","keyword":"SHOUT","emergency":"999","source":"Secondary sources; confirm at samaritans.org and giveusashout.org","checked_on":"2026-12-25"},"links":["help"],"asides":["Dr Example will see a flag about this, without your words, but doesn''t watch live and may not see it soon.\nThey review: Fridays\nOut of hours: the duty line"],"by":"built-in","lines":["opening.suicide.yellow/0","question.thoughts/0"]}', '495f9592e83ffc6923184da4', '2026-03-10 12:00:00+00:00', NULL);
INSERT INTO messages VALUES (7, 1, 2, NULL, 'user', 'I can''t stop worrying about what might go wrong', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (8, 1, 2, NULL, 'coach', 'Last time some heavy things came up, so first of all, how are you now? You can tell me at any point.

I don''t want to hurry past “I can''t stop worrying about what might go wrong”. It sounds as if your mind is running ahead, rehearsing what could go wrong, and each answer only brings another “what if”. Is that about right?', NULL, '{"kind":"coach","mode":"exploring","safety":"green","paragraphs":["Last time some heavy things came up, so first of all, how are you now? You can tell me at any point.","I don''t want to hurry past “I can''t stop worrying about what might go wrong”. It sounds as if your mind is running ahead, rehearsing what could go wrong, and each answer only brings another “what if”. Is that about right?"],"choices":[{"label":"Yes, that fits","action":{"flow":"coach","verb":"confirm"},"cues":["yes","sometimes"]},{"label":"Not quite","action":{"flow":"coach","verb":"reject"},"cues":["no"]},{"label":"Suggest something"}],"by":"built-in","register":"supportive","rules":["Register/otherwise"],"lines":["reflect.back.quote_feeling/1","worry.guess/0","safety.next_visit/0"]}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (9, 1, 2, 1, 'user', 'start A2', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (10, 1, 2, 1, 'coach', 'Postponement, about 2–5 min. Name a worry, book it a later slot, and turn back to what is in front of you.

How urgent does it feel to think this through, right now?

0 = it can wait, 10 = it can''t wait a second', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Postponement, about 2–5 min. Name a worry, book it a later slot, and turn back to what is in front of you.","How urgent does it feel to think this through, right now?"],"step":{"flow":"practice","title":"Postponement","kind":"rate","number":1,"of":13,"low":"it can wait","high":"it can''t wait a second","max":10,"cautions":["Don''t postpone real danger, a medical emergency or thoughts of ending your life. Those need help now.","Let the thought be there and put off only the work on it. Forcing a thought out tends to bring it back.","Don''t use the slot for checking, confessing or other rituals."]},"choices":[{"label":"0","action":{"flow":"practice","verb":"answer","arg":"0"},"group":"scale"},{"label":"1","action":{"flow":"practice","verb":"answer","arg":"1"},"group":"scale"},{"label":"2","action":{"flow":"practice","verb":"answer","arg":"2"},"group":"scale"},{"label":"3","action":{"flow":"practice","verb":"answer","arg":"3"},"group":"scale"},{"label":"4","action":{"flow":"practice","verb":"answer","arg":"4"},"group":"scale"},{"label":"5","action":{"flow":"practice","verb":"answer","arg":"5"},"group":"scale"},{"label":"6","action":{"flow":"practice","verb":"answer","arg":"6"},"group":"scale"},{"label":"7","action":{"flow":"practice","verb":"answer","arg":"7"},"group":"scale"},{"label":"8","action":{"flow":"practice","verb":"answer","arg":"8"},"group":"scale"},{"label":"9","action":{"flow":"practice","verb":"answer","arg":"9"},"group":"scale"},{"label":"10","action":{"flow":"practice","verb":"answer","arg":"10"},"group":"scale"},{"label":"Skip","action":{"flow":"practice","verb":"skip","arg":"1"}},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (11, 1, 2, 1, 'user', '7', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (12, 1, 2, 1, 'coach', 'What does your mind want to go over? Give me only the headline.', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["What does your mind want to go over? Give me only the headline."],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":1,"number":2,"of":13},"choices":[{"label":"Work","action":{"flow":"practice","verb":"answer","arg":"Work"}},{"label":"Money","action":{"flow":"practice","verb":"answer","arg":"Money"}},{"label":"My health","action":{"flow":"practice","verb":"answer","arg":"My health"}},{"label":"Something I said","action":{"flow":"practice","verb":"answer","arg":"Something I said"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (13, 1, 2, 1, 'user', 'some words', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (14, 1, 2, 1, 'coach', 'Worry makes everything feel due now. Is there something you have to do about this in the next hour, such as keeping someone safe or meeting a deadline?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Worry makes everything feel due now. Is there something you have to do about this in the next hour, such as keeping someone safe or meeting a deadline?"],"step":{"flow":"practice","title":"Postponement","kind":"choose","revision":2,"number":3,"of":13,"answers":[{"label":"The worry","lines":["some words"]}]},"choices":[{"label":"No, it just feels urgent","action":{"flow":"practice","verb":"answer","arg":"No, it just feels urgent"}},{"label":"I''m not sure","action":{"flow":"practice","verb":"answer","arg":"I''m not sure"}},{"label":"Yes, I need to act now","action":{"flow":"practice","verb":"answer","arg":"Yes, I need to act now"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (15, 1, 2, 1, 'user', 'No, it just feels urgent', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (16, 1, 2, 1, 'coach', 'We''ll book it a time, well away from your sleep. When do you usually go to bed?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["We''ll book it a time, well away from your sleep. When do you usually go to bed?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":3,"number":6,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]}]},"choices":[{"label":"22:00","action":{"flow":"practice","verb":"answer","arg":"22:00"}},{"label":"22:30","action":{"flow":"practice","verb":"answer","arg":"22:30"}},{"label":"23:00","action":{"flow":"practice","verb":"answer","arg":"23:00"}},{"label":"00:00","action":{"flow":"practice","verb":"answer","arg":"00:00"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (17, 1, 2, 1, 'user', '23:00', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (18, 1, 2, 1, 'coach', 'Choose 15 minutes that end at least three hours before bed. If it is already late, that means tomorrow. What time shall the slot start?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Choose 15 minutes that end at least three hours before bed. If it is already late, that means tomorrow. What time shall the slot start?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":4,"number":7,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]}]},"choices":[{"label":"12:30","action":{"flow":"practice","verb":"answer","arg":"12:30"}},{"label":"17:00","action":{"flow":"practice","verb":"answer","arg":"17:00"}},{"label":"18:00","action":{"flow":"practice","verb":"answer","arg":"18:00"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (19, 1, 2, 1, 'user', '17:00', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (20, 1, 2, 1, 'coach', 'Tell yourself, “That''s a worry. I''ll leave it until later.” The thought is allowed to stay. What will you turn to in the meantime?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Tell yourself, “That''s a worry. I''ll leave it until later.” The thought is allowed to stay. What will you turn to in the meantime?"],"step":{"flow":"practice","title":"Postponement","kind":"ask","revision":5,"number":8,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]}]},"choices":[{"label":"What I was doing before","action":{"flow":"practice","verb":"answer","arg":"What I was doing before"}},{"label":"Making a drink","action":{"flow":"practice","verb":"answer","arg":"Making a drink"}},{"label":"The sounds around me","action":{"flow":"practice","verb":"answer","arg":"The sounds around me"}},{"label":"Resting in bed","action":{"flow":"practice","verb":"answer","arg":"Resting in bed"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (21, 1, 2, 1, 'user', 'some words', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (22, 1, 2, 1, 'coach', 'Try it for half a minute. Let your attention go out to where you are. If the worry speaks up, let it, and give no reply.

0:00 Notice what you can see and hear around you.
0:15 If the worry is there, let it be there. The work on it is for later.', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Try it for half a minute. Let your attention go out to where you are. If the worry speaks up, let it, and give no reply."],"step":{"flow":"practice","title":"Postponement","kind":"time","revision":6,"number":9,"of":13,"timer":{"seconds":30,"cues":[{"at":0,"text":"Notice what you can see and hear around you."},{"at":15,"text":"If the worry is there, let it be there. The work on it is for later."}]},"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]}]},"choices":[{"label":"Continue","action":{"flow":"practice","verb":"continue","arg":"1"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (23, 1, 2, 1, 'user', 'Continue', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (24, 1, 2, 1, 'coach', 'What did the worry do?', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["What did the worry do?"],"step":{"flow":"practice","title":"Postponement","kind":"choose","revision":7,"number":10,"of":13,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]}]},"choices":[{"label":"It stayed in the background","action":{"flow":"practice","verb":"answer","arg":"It stayed in the background"}},{"label":"It came back, and I left it","action":{"flow":"practice","verb":"answer","arg":"It came back, and I left it"}},{"label":"I got pulled into it","action":{"flow":"practice","verb":"answer","arg":"I got pulled into it"}},{"label":"Explain differently","action":{"flow":"practice","verb":"differently","arg":"1"},"group":"controls"},{"label":"Make it smaller","action":{"flow":"practice","verb":"smaller","arg":"1"},"group":"controls"},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (25, 1, 2, 1, 'user', 'It stayed in the background', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (26, 1, 2, 1, 'coach', 'Once more, to finish. How urgent does it feel to think this through, right now?

0 = it can wait, 10 = it can''t wait a second', NULL, '{"kind":"practice","mode":"practicing","safety":"green","paragraphs":["Once more, to finish. How urgent does it feel to think this through, right now?"],"step":{"flow":"practice","title":"Postponement","kind":"rate","revision":8,"number":13,"of":13,"low":"it can wait","high":"it can''t wait a second","max":10,"answers":[{"label":"The worry","lines":["some words"]},{"label":"Can it wait","lines":["No, it just feels urgent"]},{"label":"Bedtime","lines":["23:00"]},{"label":"My slot","lines":["17:00"]},{"label":"What I''ll turn to","lines":["some words"]},{"label":"What happened","lines":["It stayed in the background"]}]},"choices":[{"label":"0","action":{"flow":"practice","verb":"answer","arg":"0"},"group":"scale"},{"label":"1","action":{"flow":"practice","verb":"answer","arg":"1"},"group":"scale"},{"label":"2","action":{"flow":"practice","verb":"answer","arg":"2"},"group":"scale"},{"label":"3","action":{"flow":"practice","verb":"answer","arg":"3"},"group":"scale"},{"label":"4","action":{"flow":"practice","verb":"answer","arg":"4"},"group":"scale"},{"label":"5","action":{"flow":"practice","verb":"answer","arg":"5"},"group":"scale"},{"label":"6","action":{"flow":"practice","verb":"answer","arg":"6"},"group":"scale"},{"label":"7","action":{"flow":"practice","verb":"answer","arg":"7"},"group":"scale"},{"label":"8","action":{"flow":"practice","verb":"answer","arg":"8"},"group":"scale"},{"label":"9","action":{"flow":"practice","verb":"answer","arg":"9"},"group":"scale"},{"label":"10","action":{"flow":"practice","verb":"answer","arg":"10"},"group":"scale"},{"label":"Skip","action":{"flow":"practice","verb":"skip","arg":"1"}},{"label":"Why does this work?","action":{"flow":"practice","verb":"why","arg":"1"},"group":"controls"},{"label":"Back","action":{"flow":"practice","verb":"back","arg":"1"},"group":"controls"},{"label":"Pause","action":{"flow":"practice","verb":"pause","arg":"1"},"group":"controls"},{"label":"Stop","action":{"flow":"practice","verb":"stop","arg":"1"},"group":"controls"}],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (27, 1, 2, 1, 'user', '5', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (28, 1, 2, 1, 'coach', 'The worry you called “some words” is booked for “17:00”. If it no longer needs the time by then, let the slot go by. For now, you chose “some words”.

You went from 7 to 5. That shift came from something you did.

If you''d like homework: When a worry starts, name it and leave it until “17:00”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off.', NULL, '{"kind":"practice","mode":"reflecting","safety":"green","paragraphs":["The worry you called “some words” is booked for “17:00”. If it no longer needs the time by then, let the slot go by. For now, you chose “some words”.","You went from 7 to 5. That shift came from something you did.","If you''d like homework: When a worry starts, name it and leave it until “17:00”. Use the slot only if you still want it, for 15 minutes at most. Notice how often you can put it off."],"choices":[{"label":"Take the homework","action":{"flow":"practice","verb":"homework","arg":"1"},"cues":["only_yes"]},{"label":"Review this worry","action":{"flow":"practice","verb":"follow_up","arg":"1"}},{"label":"Keep talking"},{"label":"That''s enough for now"}],"links":["run"],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (29, 1, 2, 1, 'user', 'Take the homework', NULL, '', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO messages VALUES (30, 1, 2, 1, 'coach', 'The homework is in your notebook, due on Tuesday 17 March. Partly done counts too.', NULL, '{"kind":"practice","mode":"reflecting","safety":"green","paragraphs":["The homework is in your notebook, due on Tuesday 17 March. Partly done counts too."],"choices":[{"label":"Review this worry","action":{"flow":"practice","verb":"follow_up","arg":"1"}},{"label":"Keep talking"},{"label":"That''s enough for now"}],"links":["run"],"run_id":1,"by":"built-in"}', '495f9592e83ffc6923184da4', '2026-03-10 14:00:00+00:00', NULL);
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
INSERT INTO invitations VALUES (2, 1, 'f106297339a3562287d80ad768f3174d9208dd651bad42ebfb7ec192505d73a0', 'Alex', '2026-03-24 14:00:00+00:00', 0);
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
INSERT INTO publications VALUES (1, 1, 'published', 'A plainer name', '2887388b0f2e5a0456dfb02f', '2026-03-10 14:00:00+00:00');
INSERT INTO content_changes VALUES (1, 'practices/M3-mood-check-in.yaml', '', NULL, X'69643A204D330A6E616D653A204D6F6F6420636865636B2D696E0A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', 'edited', X'69643A204D330A6E616D653A2057656174686572207265706F72740A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A', X'69643A204D330A6E616D653A204D6F6F6420636865636B2D696E0A616C69617365733A205B6D6F6F6420636865636B2C206D6F6F64206C6F672C206D6F6F6420747261636B65722C206C6F67206D79206D6F6F642C2072617465206D79206D6F6F645D0A63617465676F72793A206D6F6E69746F72696E670A7072696F726974795F72616E6B3A20350A6D61696E7461696E696E675F6379636C65733A205B5D0A6D696E757465733A207B6D696E3A20312C206D61783A20317D0A666974733A20350A73746167653A20707265636F6E74656D706C6174696F6E0A676F616C3A204E6F746520686F7720796F75206172652077697468206F6E65206E756D62657220616E64206F6E6520776F72642E0A7768795F69745F776F726B733A203E2D0A20204D656D6F72792074616B65732069747320636F6C6F75722066726F6D20796F75722070726573656E74206D6F6F642C20736F206F6E20612062616420646179206974207265706F7274732074686174206576657279206461790A2020776173206261642E2041206E6F7465206D616465206174207468652074696D65206973206120666169726572207769746E6573732E2046696E64696E67206120776F726420616C736F207475726E7320612076616775650A202077656967687420696E746F20736F6D657468696E67206D6F726520646566696E6974652E0A63617574696F6E733A0A20202D204F6E6365206F7220747769636520612064617920697320706C656E74792E20436865636B696E6720796F7572206D6F6F6420657665727920686F7572206B6565707320796F757220617474656E74696F6E206F6E2069742E0A20202D20496620796F7572206D6F6F64207374617973206C6F77206D6F7374206461797320666F722074776F207765656B732C2074616C6B20746F206120646F63746F722E20496620796F75206665656C20756E736166652C206765742068656C70206E6F772E0A736F75726365733A0A20202D2022477265656E6265726765722C20442E2C20262050616465736B792C20432E20412E202832303136292E204D696E64204F766572204D6F6F642028326E642065642E292E204775696C666F72642050726573732E220A20202D20224C69656265726D616E2C204D2E20442E2C20657420616C2E202832303037292E2050757474696E67206665656C696E677320696E746F20776F7264733A20416666656374206C6162656C696E6720646973727570747320616D796764616C6120616374697669747920696E20726573706F6E736520746F20616666656374697665207374696D756C692E2050737963686F6C6F676963616C20536369656E63652E220A7175657374696F6E733A0A20202D2061626F75743A205B726967687420776F72642C2066696E64206120776F72642C206665656C206E6F7468696E672C206D6F7265207468616E206F6E655D0A202020207175657374696F6E3A205768617420696620492063616E27742066696E642074686520726967687420776F72643F0A20202020616E737765723A204E65617220656E6F7567682077696C6C20646F2E204E756D622C206D6978656420616E6420626C616E6B20616C6C20636F756E742E2049662074776F20776F726473206669742C2074616B6520746865206C6F75646572206F6E652E0A20202D2061626F75743A205B737570706F73656420746F206665656C2C206D65616E7420746F206665656C2C2073616D65206E756D6265722C206861736E2774206368616E6765645D0A202020207175657374696F6E3A20416D204920737570706F73656420746F206665656C2062657474657220616674657277617264733F0A20202020616E737765723A204E6F2E20546869732074616B657320612072656164696E672C20616E64207468652073616D65206E756D626572207477696365206973206120706572666563746C7920676F6F6420726573756C742E204974732075736520636F6D6573206C617465722C207768656E20796F752063616E20736565207365766572616C206461797320746F6765746865722E0A68656C7065645F62793A20726174696E670A726174696E673A207B7175657374696F6E3A2022486F7720697320796F7572206D6F6F642C207269676874206E6F773F222C206C6F773A206173206C6F7720617320697420676574732C20686967683A20617320676F6F6420617320697420676574732C206265747465723A206869676865727D0A6B656570733A207B61733A2064696172792C207469746C653A20776F72647D0A73746570733A0A20202D2069643A20776F72640A202020206B696E643A2061736B0A202020206C6162656C3A204F6E6520776F72640A20202020746578743A205768696368206F6E6520776F726420636F6D657320636C6F7365737420746F20686F7720796F75206665656C207269676874206E6F773F0A20202020646966666572656E746C793A20496620736F6D656F6E652077686F2077616E74656420746865207265616C20616E737765722061736B656420686F7720796F75206172652C20616E6420796F7520686164206F6E6C79206F6E6520776F72642C207768617420776F756C642069742062653F0A20202020736D616C6C65723A204973206974206E65617265737420746F206C6F772C20616E78696F75732C207469726564206F722063616C6D3F0A2020202073756767657374696F6E733A205B4C6F772C20416E78696F75732C2054697265642C2043616C6D5D0A20202D2069643A20636F6E746578740A202020206B696E643A2061736B0A202020206C6162656C3A205768617420492077617320646F696E670A20202020746578743A2049206861766520697420617320E2809C7B7B776F72647D7DE2809D2E204974206E65656473206E6F206578706C61696E696E672E20496620796F752764206C696B652061206E6F746520746F206C6F6F6B206261636B206F6E2C2077686174207765726520796F7520646F696E67206A757374206265666F726520746869733F0A20202020646966666572656E746C793A204D6F6F6473206F6674656E20666F6C6C6F77207768617420776520646F20616E642077686F2077652061726520776974682E20576861742068617320746865206C61737420686F7572206D6F73746C792068656C643F0A20202020736D616C6C65723A204A757374206E6F772C207765726520796F7520616C6F6E65206F72207769746820736F6D656F6E653F0A202020206F7074696F6E616C3A20747275650A2020202073756767657374696F6E733A205B576F726B696E672C205363726F6C6C696E672C204265696E6720776974682070656F706C652C204C79696E6720696E206265645D0A636C6F73696E673A205468617420697320612072656164696E67206F662074686973206D6F6D656E742C20616E6420796F7520646F6E2774206861766520746F20646F20616E797468696E672061626F75742069742E0A686F6D65776F726B3A0A20207461736B3A20436865636B20696E206F6E63652061206461792061742061626F7574207468652073616D652074696D652C206F6E2074686520626574746572206461797320746F6F2E0A20206672657175656E63793A206461696C790A20206475655F696E5F646179733A20370A');
INSERT INTO sandboxes VALUES (1, 'chat', X'1F8B08000000000000FFECDD7F8C1B5762E0F9AAEE1629526AD11E8FA6A2741495A8286A8EBA25B565D963791C856A95358CBBD972373BB6ECF170AAC9D7CD729355745551ADB646F15092673CD91F931FB7B393C90487DDC3FD5C6481ECFDC2E20E39CCEDFD7107E4F682BBF9E392C301B78320D9DB0D7097C35CE680D9050EF58364159BD592654FB4E17E3F80D5ACF75EBDF7EAFDAA2A56B57BEDB525C315EAA665B77457BD283D25C9B2F48BAA2A49D2A42449DF95067625499A8A6CCBD2C34D4AE77EEBF70E489294CAFDC0DBFE20F7E3DC5FE6FE22F7E7B93FCBFD202B65D60FFEE5C1EFA45B076BA96FA73F3B959BFCCF261B13DF9E78E9C8F71E216F3C596F1D4D29F3C7E53B865917B71DE13886653AD58DDD6AC711766FFB338BAB5AB1A2A9A5F235ED0D753895BA52EE87A9B35E48D5A8CFA946BDD05DFE745A397E5CBED772F58DA6E825EAFD3C1A665B295E5DD22259645555558DBADA532A57B4EBDAAA7A63B5B45C5CBDA9BEAADD548BEB9595527971555BD6CA95397F8FB064EFE3D5D2F552B9A296572A6A797D69495DD55ED156B5F2A2B6E6A772BC2A5FD396B48AA62E16D7168BD7B4200BC7D56D57D4ABBAAB564ACBDA5AA5B87CA39F4BB6F04BCFA4943347E52DBFB1EC4ED004C274ED5D6FE3D3B1568A457BE57901EAACBF5935EA859B9F4A2BA78FCADD03B1CCBCDA799F9F199957AFB583ACFA2DDDB6F59A6BD444AFD93F483D9D568E1E95BF61F9CDEEA5F6FEFB54ACB9833C869BFAB15AFB633478AF3962B94476F66B99B06FE4B05555AD686F0CCA0F12DC12B637A2C22AC61244CBE8E713A677C2B160EA6DA761B923F6EE0F16B7E3A8A3B20F126C8BB65BD59DE4046DDBDAB285E32426B075D730B7AA1B62D3B245AF676251FAA62B6C351ED510CDB6E8F7E9D5959525AD581ECAB9DE11DE28EFD5AD37D8F74C8368E45016B5866E6EED932A5BE8E67269E5FC79B9BBEC0FC43D0DBD27E0A9D810DD131D8ED786EE34A28D1A19A9E1C1894DC3345CAFEF638D9A2D149F4A29EBE7652958EEDE6D1AAEA8EA1DD7F2B7AB7B0AAC2EEC097ABAEB4CA79553A7E4FBF3FE416D36AD9DAA37148413F9782476209188F0107AB3E771E78D9763C298E98DFADE3C1EEA77DDD513768C4EF8C1E2E29554C8162E1D4929A553490D1739C0EA426423F7E661FFF4B2EB27D35D57B4DAAEBF94B9464BF4B6A7638BDD702AAF097A61EA6CCD167A30340B6F1F4A291747E5ED7436DE1135B717743831FB3061BC8430B0D09DCD0627AF537E3FF712F47E1E8AF5F060F7C73C79F5AA32BA6B06473D729ED53229E5E229F97DBF256AB6A80BD335F466FF9C1109CAC61A63445AAF3122C1FD9150B87731ED8FFB07C1B88FA4897C3C186B95583E4FEEACBE6D98F5E445D8B5B68559F5D794F82962BD5C7A6D5D7B840E084F65B7DB862D9C58926CE1D2C1FDE64DB4FD17221B99078503694551E40F17FCC6F60FCFFF27156BE0E0B03FC6595CB474A3A98E3C87C58EBFAD3BCE8E65D747B453783AB29AC2199D51906047346B56AB775A1A7D52F2A6FB7B96291233A9591DFF722AF98429F4BA61F64EA9231258B568338DAE862D74C7E9D8BA5913A333695975D1ACD62CD311A69B9049AD216ADB86E9EC5750A3D3B23AF6FE95898CBC84B36C2195525E569286983F44AA0BFE8FF4D6645A999991BBA7C3EBF19A2D5C27FC31357435EE078663CBD45B22E9647B4B6F76C4F079767E2AA5146792EA14665E5D083F78F79607BDBB911B1329E5EC59F96650BD603747BCDB11666D7873325EDD78E4AC57E13947BC5BE86EC869657E5EBEB7E3E7B965598EA8D6377AA7F3E1ED8958AEC3B1EA6C369331EA8F32B93299709F6A24FDA0673319C3A9EAED76D310A3A35DC7D55BED7E7F4B92F4AE77EBFEF69624495F589324E9D95F9024E9A73F2B49D24F1D9D9624E9D0913F92727F9AFB83DCEFE5BE95BB93FB724ECB7D36973BF2C3237FF4A46F310100000000788863870E4872E662F6D90BCF3E3FBFF0ECFCB397D485172E3F77F1F273CF1DCBFA51995151193FEAE0A8A8837E547A5454DA8F4A8D8A4AF9510746451DF0A3A646454DF95193A3A226FDA88911513F357140CA642E8E8A910F480747C64CE7FE8194CE7D53CAFD8BDCFF91FB5F72BF93FB5EEEBFC87DF349771E000000000063ED707AF2B8DC128EA36F0967E2F0D4E4715998AEE11AC2999024E9506653AFB98E94494D2AB2FF71E2A90393A78334BB55536F0967E2D0E4E4F14CEF95E88313934AC67F83E3D3F2E4BC3CFC5AC2A169AFD4A79EF4610300000000809FA4ACC4FD3F0000000000E36E5A922439F7EB52EED79F744D0000000000F8B7484B7E5A7A71FA64E6CCD3C70E1E3D7830B376F0604BB43684FD8B8E6ED637ACDBE70CF396DE34EA6FE583F0FCDB5AC7B6DAE2FC9265D62DF3FA55BDE61A96B9A3DBE688DFF73F77E9C58585E73EF7FCC5E7CE5EB870F9C285AC7FFFFFA752EE4F9FF4810300000000808FE7D8E48B99D1DF22F0FBFF00000000008C3F7EFF1F0000000080F1C7FD3F0000000000E38FF7FF0100000000187F3CFF070000000060FC71FF0F00000000C0F89B9624293BAD4847FEF08834FD2FA7FF78FABF9EFE7BD37F6BFA57A6EBD3CA93AE1B00000000FC1578359BCA1CCF74D34E4D98BA6D5877F20DA1DBF5AADBB1CDFCE585B9BC6EDBC62D51AF1AC1E6A6613BEE2076C336C4662FF6EE4F650E648E65CE38FAA67077EFE41DE13886E5C74C1FF4629EB6455B37EC3B773F953E9039E56DEA8ED3B175B326EEDC3D963A90399E39DDB6F59A6BD4C49DBCDD31AB463D7FF9C2DD9F3970203393996F09DDE9D8E24EBED610B5ED7EA9B9296FC7A7370D536F1AEEEE9DBBCF4C1EC89CCE3C5D174D6343D8BA6B58E69DBBDDE58954E674E6FE64CD326F09DB09827B75F40B5A98EB6D3AFE867794C1A7A6EEB855DDCD5FCEFB7F69FEC2C5F9850B9585E72EFB7F59FECDFC5CDED18D7A75CBB2EA1BBB227F79536F3A622E5F379C5AD37244FDA1BBE62FBF95B7C56653D4DC731B7A6DFB9C2D1C577745FDFC85FC5CDEEEB40CD3AFEFB9AD8E709CF317F26FDFBD372FA7324AE6C16B354BAF35A28D3D97AFEDD69A227F39B2637E2EEFEF2A82A206E16FCFE55DAB59CF5FBE93B785D3B64C47E42FDFB97B772E2F6EB79B962D8276D9B1ECBA93BF9C2FA9DB42B4555BB49BFAAE616EA96E43A8B6F0C68CA337F37379D37245BDEA7436DE1135EFA0B72C2F95754BD8AA6ED6830F6EC330B79C48E2564BB777F397F3AF0BD5D59BDBA2AEEA1B56C75593773EA7DEB43AAAD774EA0FBEFADDFD6BF583AFFECEB9FCDDAC77FF9FB3A5DC5FE6FE24F73FE7FEBBDC7F99FB8F73DFCEFDCDDC5773F6939E840000000000FCF5353D95392EF7BE57CA1E9ACA1C93836F8632FEE7E0BBA0834F4D654EC9912F82D2FE6EBD6F815287A7323372F8C5CF013FAAF73DCFD4D35399D372F44B9E493F24FAFDCE44662AA364FC6F48F8FFFF010000000030FEF8FD7F0000000000C61FCFFF0100000000187F3CFF070000000060FC71FF0F00000000C0F89B962449CEFD3329F7CF9E744D0000000000C0633B2E4F49992B833FB2A8F6FEC8E259FFDFAC7FFFFF6329F7E3275D510000000000F013303595C964A625499A38F4DB52EEDF3DF4DB4FBA42000000C0BFC53E94278E48998CA43C3829FDAAF3F215C9FF83DD6B96BA6B75D46D21DAAA2DDA4D7DD730B754B721545B34846E3B7AF39C5A7255C7EA987547D51DD5D8F4F6B0D59661D6FDFD1C75CBF276DAD06BDBAA754BD8AAE1CEA94DCBDAF642372DDBCF4E37B79A42751BBAABEE18CDA6EAFF81F1E6AEEA08D76D0A7F17DDACAB35ABD5CF6BC7701BAA69B90D2FC4143BE7D49213E4506B5A8EB892CD96CEB454DD54F58E6BB5745778BBEBB5C69CB793AAAB6D613B9619E46B5A1B567D57351C7547776B8DE0200D47AD79D9358D5BE2DC9DFCB661D6F397F37E1EF9B97CCBAA8BFCE5BCB8DD6E5AB6616EE5E7F2C15F56CF5FCE6FD94298F9B97C5BB7F52D5B6F379CFCE5B7F27F9D1B33FFF65CBED6B08C9AF00EE54EBEA96F8866FE72FEA670E682749B86EBE4E7F27ACD352C337FF94E7EB369ED44DAEB96B037FC4D73D3B05BF9BB73F95AC7CF2CBF2BBC1D1DAB255CA3259CFCDB77E70605942D577DB763B8E211F2B6C53BA2E646B336AD786E6B9DAD2DE1784DDC12FEB1E6EFBE3D97372DD7A8799DF9490E98FC5C7EC31B0B1B1DA3E9CE1BDE70B0C596E1B8C2CE5FCE3B9D76DBB25DE396775C76A7195477354C70DE721BC2DE311CE1B57BD33083685B6C3645CD3DE7F5D8395B38AE57C7F317FC1C5A86E9FFB5FD735B1DE138E72FE4DFBEFBECE73EF7C2C5CF7D6EE3C2E6B3E2927EE1B94BCFD737372E3CBB99F878BE2A1FF69680A32569FAE52B52C7117669DFD1FA910B983EFC5BD2514997723347FE87230B47BE23FFDF4752923EFD3F1D7EEED0370E7D36FB4F337F2FFB7733B9837F905A3CF0CF0F7C77EA0FA6AC8FB88ADD3F9C4E2BA74EC91F545D7DA3296AB6A80BD335F4A613F9787071552B5634B552BCBAA4A991087536ABAAAA6AD4D59E52B9A25DD756D51BABA5E5E2EA4DF555EDA65A5CAFAC94CA8BABDAB256AECCF97B784D550D76BB5ABA5E2A57D4F24A452DAF2F2DA9ABDA2BDAAA565ED4D6FC548EBA5256AF694B5A4553178B6B8BC56B5A9085B7BA848556B437061904B1AEB52DCC6A43771AF15875BD5C7A6D3DCCA2660B6F40547557AD9496B5B54A71F9C6503EE276DBB085134B929D53FDE93194F335ED95E2FA52453D7366CEAB793CDB39D5A837455DBDBAB2B2A415CB7BF77AA5B8B4A6151E7CE5405A5114F91BAFFBDDE13780FF4F2AD60541C3EC69FC476F7FD1D28D667FA7E4166AEB8EB363D9F5112D1924B0ADA67046671424D811CD9AD5126125870F3FEC2CA325DEB34C919849CDEA98AEBD9B5C8A2DF4BA37E99DA404562DDA4CA3AB610BDD713AB66ED6C4E84CBC3358B35AB34C47986E4226B586A86D1BA6B35F418D4ECB3B49ED5B99C8D8F42AB3677866E75477C7AA3AAE683F6450CDA94EC7690BB3FEF0E1F7D6D194327F5CBE63987571DB118E6358A653DDD8ADFA032EDCFE4C38144BE56BDA1BEA702A6FBAF6C2D4D9709E7BA3BFD05DFE745A397E5CBED7F2C7762F51EFE7D1D8081F64F1E45618C7D5EDC4E5215BF8A56752CA99A3F296DF5876276802E18D536FE3D3B1568A457BE57901EAACBF5935EA859B9F4A2BA78FCADD03B1CCBCDA799F9F199957AFB583ACFA2DDDB6BDB37E4DF49AFD83D4D369E5E851F91B96DFEC5E6AEFBF4FC59A3BC8E3F1D793486B7F8C06EF35472C97C8CE7E2D13F68D1CF6E8C97B4BD8DE881AB9E445CAE8E713A677C2B160EA6DA761B9892B90776DD171F65908B745DBADEA4E7282B66D6DD9BD256CE422A7BB86B955DD109B962D7A3D138BD2375D61ABF1A88668B6457DFFC5A6DE11E142135B6CF64C83912B516FDDD3CDADFDD6AB42F1A994B27E5E9682C5E5DDA6E18AAA77E1E86F57F7B47B75614FD0D3DD5C2EAD9C3F2F7797FDB1BC27C19E80A762A37C4F7438E4FD935BA4D923833D6C1FB169988677B518EF976CA1EB4CFBD74FF7E7FD1A7997D955FF32D3897C3C12AB4524222CBF377B1E77DE7839268C99DEA8EFCDE3A17ED75D3D61C7E8841F2C2E5E49856CE1D29194523A95D4959103AC2E4436726F1EF64F2FBB7E32DD7545ABEDFA4B997701D0DB9E8E2D76C3A9BC26E885A9B3839364E1ED4329E5E2A8BC9DCE867793D30B3A9C987D98305E421858E8CE668393D729BF9F7B097A3F0FC57A78B0FB639EBC7A5549B81ADAEFB2355BA86552CAC553F2FB7E4B442ED67BE78C485036D61823D27A8D11BBDE0F47424192E4E7BD71FF609EFB8647BE6F285C3AB8DFBC89B6FF4264235348A5949795A4DDFCA3AD2EF83FD25B9369656646EE9E0EAFB16AB6709DF0C7D4D015961F187685A9B744D2EA774B6F76C4F0C2373F95528A3349750A33AF2E841F0EDC98482967CFCA37836A05C91DF16E4798B5E1CDC97835E391B35E45E71CF16EA1BB21A795F979F9DE8E9FE7966539A25ADFE8ADEDC3DB13B15C8763D5D96C2663D41F65186632E13ED548FA41E767328653D5DBEDA6214647BB8EABB7DA9181D3BB049FADEBAEFF85CEEC19D3DA395328643385AC244913B91F4AB91FE77EF813FA1E1300000000003C01A9A98C2C4F4C04EFFF4FFC1DE9D3D2F7A4837F7CF04BE9FF2FFDADF4CFA77E73EA3F48BD39559AF88BA9CFC82F49DF3BF22F8EFC87D3270FFF3F877FEDD067B33FCAFEE8D0F4C13F3CF8879F4C4D8AA7F7FBC63E7879A7DA6EEA66B5ADDBFEB73DC341B3B74FA59517CEC8DD13411E41BCB8254C77F05C311AF8F3F1878BA3D2FB4F18A31191EFA7235F08DF7B3D9F56CE9C911F848F1BA37BC4364EC7BF6F8AE7FCE4BEA76C8A5BA299F83D65CD326BC236931E46591DBB26129F23894D61DBFE33A1873E7B1EF50573EA6F485F3C7F42EE04CF2A45CBFB69F7BFA1EF07FC5CFCA9E5703AFFD1652F509D0D1E4115EEE54FA4951327E407CF044F2B7B09FA1FF2F1E796830C623DF511BBE9E37E973CA291F50DABE3EEEDFEF8F3B6A46F8F832F9B23E3DA2B682EC8B3902D2CA829453B91342F072DBDD0FF78EAAD9F8D3CD96F582DB163D9DBBD19D5DB3E19EBB1E1545E23F4C2E24FF6EF2FFC8CFF70E46B97FC4EEB25EAFD3C11EBB241167B1E373FC6C3E6C7ED39BB630E3F680E1BFD319E378F7A8EA03BDBFB3C0CDEB483EFB37713DE56E9B835AB953881A38F6B139FC746DE1F193589CF1F4F298BC793C650BFEF17FADD75F0BF920E7A2785EE533369E585E372F7A69FB4251C47DF12FEB4AE350D61BA55A3DE0BFCD9B0E7C3A60DC6D5C83DBC66EE4544D7F35E7C417DFD0BDAAA3608504B6BFDA3317F3AAD9C3D2E774FEEA991DD317B9BC763837B2851BCF86070F48A0C874AA4BC2F1FF39F35BEBFA7B8F0AD955ED0CF241619268C171B067A45D77F2AED4DD7EEA13D45784B676F7B2631FFDE023BAA4907A7C8B794C8A210DDDD4BDCDB3E9658486F51185188FF84503AE12D0A5F3FE02F0A41A28BE752CAF593DEA87BF0D39FF1D78C0FD39168E1F47E2AB1356350C2137C1BA8DF3BFB65D17F6FE9E1EBCE477BBFC511DE429EF8D852DC7693579BC1A4F1637BEF34B8BD7700475D410CDE77F9C84FA0E7545BD4F466D3A9EE6DB3476AAAC2C267F73FC1396DCB74847F820B3FCEDFAB15FC0B870F8E86170E6144FFC3DCD0854318FCE4DF7A7AB7231CD7B04C53376C31F252C27476BCFD1FA57FD568173FEC1DC2848B8D5885A26B70B6F0E5D9B4727646EEA6836B3FFFADA3C1AB6AC1E6D9F8755F3C8D7FD517048D5E93E6CFECF75CB997DB42F8E1B3F7277FDE7FE0FDC1DB41B707C1E18F42BCCB7BC5FE755F43F67F8321785A1F3DB020DCB45CB1CF107AF82B0DBD71323888E0BAB4902D7C02378AF79EF939FFD5AEFBEBD1DBB541823D016746DDB60DA2875EADFA189DE66597DC700F5979076FC52535EBE817ADBC420BD9F0F9FF3F91723FC8FD934FE69E1E0000000000FC04FCEC54E68A9CF80BFE13C7A7325732FBFEFFFF27723F9272FF2AF7A3277D200000000000E013353599912726273319EFFE5F7AEA4957070000000000FC2471FF0F00000000C0F89B96B8FF070000000060DCF1FC1F0000000080F1C7FD3F0000000000E38FF7FF0100000000187F3CFF070000000060FCF1FC1F0000000080F1C7FD3F0000000000E38FF7FF0100000000187F3CFF070000000060FCF1FC1F0000000080F1C7F37F0000000000C61FCFFF0100000000187FDCFF030000000030FE78FF1F0000000080F1C7F37F0000000000C61FCFFF0100000000187F3CFF070000000060FCF1FC1F0000000080F1C7F37F0000000000C6DFB424499F963624F9F70E3D9D3D9BF94B6923F3DF64DE9CFCC799F983FF63FA9B07FF76FAA9D4E1DCBF77E49D23F2E17F7DF8C1A15FF8E825DC5B3A9F564E9D921F545D7DA3290CF396E1EAAE61994EE4E3C5C555AD58D1D44AF1EA92A64622D4D9ACAAAAAA5157FB4AE58A765D5B556FAC96968BAB37D557B59B6A71BDB2522A2FAE6ACB5AB932E7EFD271845D0DF7BB5ABA5E2A57D4F24A452DAF2F2DA9ABDA2BDAAA565ED4D6D45AD3308D9AA19B8EBA5256AF694B5A4553178B6B8BC56B5A90916B6D0BB3DAD09D86AA56B43722D9AC974BAFAD87A96A4D43986ED5D45B229E2A8816B7DB862D9CAAEEAA6AA5B4ACAD558ACB37FA69B273AA5E6F19AE2BEAEAD5959525AD581E94724D7BA5B8BE54515F292EAD69850707CEA69563C7E4AF0BBF394D63ABE13AC1BFE7628D188485ED176D8CFDDBC34B99D8142DCB360D73AB97CD88E3344CD7AA6E885E497B0F356C53DB10912E4D4AB6636D0BF5E1C9AC8E5BB536FBC526166AB4C47B9629926BBFA9379B86B955D59DA610EDFE488B27D277F46DE13583131B8E2312ED1DB3F144EF76F4A6E1EE0E250AE2A2A37B36ECBEB95E0714B28507379EF5C7C18777FC71E034745B38C1BFCFC7C6411036621E3DD64C7AFCB1D39F687E561F6B4646E7DAC87E746A565B38FB0C53DD718C2D53D4AB96D9DCDD33E5C2C167B88D8668D693474B53DF72AA9BB6D5DA6FD46D882DDDF4E7FD7EA96C71CB103BA21E24ECA70A170FB3DE8B8945AA2DAB2E9A556B73F321AB46904DB05C454653B44B0AD9C23DF973694551E4FBBA3FA49A96B5EDF8FF7C3E36A0FCA0BDE3E91107933F1C83D1B4CF1808076D42FFB79B7A4D24764BA4F347C4D66CA1BB416B8E58870B775F482BC5B37277C630EBE2B65F8D7AD5118EE39D8CAA1BBBFDCFF19897C2162A95AF696FA8C9BB79473414ABCE869FBC4EE87EE5525A397B56BE7F7E30AB074987365FDC3BCFA3D97E62CD3DA8DFBE79F40A4EC825B6A0F5AA3517C9BC902DBCFC7C4A79EDAC2C058DFF6ED3704555EFB896BF5D1D6ED685A180CB5F7A2EA55C3C26BF3FE83BBFED070B8A1FF4B9BD7D154FD6EF24479D8D4D91B31753CA9563FB56AF572BE785DA424AB9782AAC4CE48AC62BCA9B8191A04BB11A8D48EBD5287651144EE1C2A50B29A5742AA946D19C16221BCF5D3C9752AE9F4CDA6DD05ED585C1E7856E6D3EAD9C3C29DF7FDA1F9B8398C1A70BB1111959C8475C858443293A2C1EF554122EFC892B40B0983A89F1E1F542C3EAD84E3C3E5B383BB75F1F071755D585E0E7F97B8BBF9056E6E7E5072FFA4DA2D7B64D6BA729EA5BA2254CD719DEBE1A6B9EE1D84F70C68A5BDEF9F1A179E89BC2DDADFA8993DBDA72F7B960DA7735DD77DEF7AA58C816765E4E2B2F9F95BBCFF86D3C98715ED1C1E2E9ED35145E8CCD99A49DBCA31A8A1B54A2704FFE7CB0DABE181FD141C2A1CD5F1C3DB67B993EC1D3A12B6EBB8FD945D9C2D64B69E5D229B93BE9377E705DE40FC77E1B46C2AEC41A7D5462AF8E91F068633F7F39B80FBC18CC9541A2C8C75F88CF9068464FB0810D57B4921B78FF1952EF88DE955BD20C79480FBDF5625A2928BD1EF2AFBEFACDED6FBD1CEB957802EF90C20BB6C1DC1B1458E0FD7F0000000000C61FEFFF030000000030FEB8FF070000000060FCF1FE3F0000000000E38FE7FF00000000008C3FEEFF0100000000187FBCFF0F00000000C0F8E3F93F0000000000E38FFB7F0000000000C61FEFFF030000000030FE78FE0F00000000C0F8E3F93F0000000000E38FE7FF00000000008C3F9EFF030000000030FE78FE0F00000000C0F8E3F93F0000000000E38FE7FF00000000008C3FEEFF0100000000187FD392244DE47E57CAFD6FB9DF7DD2750100000000009224CD4D1C903233CB35CBAC89B6BB68E9B5C61947352D5738975547388E6199AAD369B574DB10CE29D94BFD5242EACEC63BA2E63A59FFFEFF4752EE5FE57EF4A40F0F00000000007CA2A62633F2C4E46426133CFFFF9C94FB4F729F7BD2950200000000E0DF34ED898C9491670E2E2FBF3AF188CFE36B0F8957FD0441F488D88A9C91329999832FBDF4E2FE8FF487CB0983E3D9F702BDFBFFA3D26F48D3DDE9A9C36732DF3A984A7F2BFD73A97F30F5FDA9AF4FE526BF25FDC6646DF242EE377267A7FFDB437F7EE8BDCCFF25BDE837C0EB9594727646DE31CCBAB86D8BB66ED84E7563B7DA71841D6EDE5C5CD58A154D2D95AF696FA84369D495722F489DF502AA467D4E35EA850F665E4D2B274EC8BF7AC0D5379AA22E6A86D7124EFFC38D30DB4AF1EA92A6F683D5D9ACAAAAAA515723AE96AE97CA15F5C66A69B9B87A537D55BBA9AE6AAF68AB5A79515B5385E91AAED7B62B65F59AB6A4553475B1B8B658BCA6CDF97985D58AE7555EA9A8E5F5A5A568465EC2C45CDAB6E5B575985198CBFEB558D38232820C9C4E5BD88EA80BC7CB23CC60BD5C7A6D5D8BE6336889A48CBC147551AF5AA6B755D1DE181C4D90A066999B465D9835E16D5D5B59F75AF8C6AAB6585A2BAD94E3996CEC2664E2581D3BC8202181ADBB8665EA4D919460D36A36AD1D51AF76EC2DA15E5D5959D28A61E9B6B865889DF0084666EE27E81DE4880456C7AD592D915CBDA6709C30FFE104D9C2C2724AD14EC8923FEC9D779B862BAA7AC7B5FCED6ABF0BAACFF63FAE2E2C3DDA2E0BFD8FAFEDFC525A39ABC8DD17FD349B7ACDF5E78DE54F5A7F732536B786527803C00F526783007F6E85A3B9A0BEFE056D5553FB316A69AD7F80B74A69655E91BB97E20587CB85BF5D1E5D729824527418122D7B4E6DDBA26ED47457CCA9B6A859B6379274B7F0EA1752CA1945DE8A17EBEDE56F2C8F2EB3B78E8405F60EF07EE57A5A5114F9EB697F05F163FD7F96622B47B8D79E55A354AE68D7B5D5D8A2515CAFAC94BC235FD6CA95BD8BC3E32E0D8326DA378F87AD53FD464D18F183421E6DF98965EE8D575B6F26CD96E86C7FC88A32BC9EEC99B9FDF1A0564ACBDA5AA5B87C2332F5765E492B2F9E96BBC7FD41E2577BB76AEA2DE18F85603B1AFA6A6CD08C4EEF1D7434469D0DB7A213A6ADA5954BA7E5EE33230B76C56D371AF64BFB16EBA5DE5B687F7A6C5ACDBAA817CC6B4189B991256E7BA191B0D2BE257AA9F729D18B2EDC9F5E4C2BA74FCB1FBCEDCF9868D2E8E7EBB1F913CF70681A7DE449F4B853A8DF5F1F6702F96D943484F5A6A13BC1340FCE4443F17E97EE732AAB8B7A42E48E65D79D516799D7AFA694F9E3B233E87E43F457BCDEF62B7BBB3D92AADFE586882E8D07D7D2CACC8CFCC196DFD1E10558F8E38D58F7F62FCE8617C88FBE3E3EF6F2185C043FA473C35489B9188ED3495EA01C714BD8DE4A907035E158CD8E77B9F2902B855139BBBAED262F67EDD5B4F2C299DE1CAF8BA6B121822BA37E1FC6025F8F75F7C8F45E0BC422E257D62FBE965296CF245F8844735C886DFE72F7CD625A397E5CBE9F1E2C1046B83818C2D1F62E0CC69E45E1238E9BC71D34BDB93CA247BCA56AC46CBBF38B69E5CABCDC55FC86D06BDBA6B5D314F52DD1126670A1216E09D31D8EB816EB90C4DDBC7A0E47AAB37E943723AF5C49296BF3499DB227D785E190C57B9B37D2CA9933F20787C2FBA548BFC536D687EE9B62E3E4495E05F5AE7B3FF2DD4D2C17EFC2DFBF658E547ECF72BBED348470132E551ABAB915CCD7911356ACA4954B27E4EE6438617BD7ED1BBBD5F016AF1F56199AAB7B930653B57FEB3AB8472C34CB69E5FC89DE688CED5BD7DDC1FDF05A72195EBAA102FAEBC0E01ED05F1382F7FFFF4CCAFD30F7674FFA3B150000000000F0B11C9ECACCC8E16B031387A63233997023B8FFFF7D29F7FBB93F79D295040000000000A39C9ECA2CCB0FFBBD828999A9CC4B9984DF0A08EEFF7F28E57E9CFBE1933E1A0000000000F0C9494DC9197962626A2AD3FBFFFF1D9672FF7EEEF093AE1700000000007F15BA9F99382465E46352B778227D65C2D5B7B644FD75A1BA7A735BD4557DC3EAB8EA9665985BAA754BD8AA6ED6830F6EC330B79C73EA4DABA33ABA51577FF0D5EF96D46D21DAAA2DDA4D7DD7DBC56D08D5160DA1DB8EDEFCC1577FE79CFF44FEFCC2F9852BFFE76F79BEF3EC85679F9FBF70717EE182BAF0DCE50B172E5FB870D6FFF7A69C9532996352B190BE12D42AB916BD5C9BBA2B1CF7A159F3F7FF0000000000185BFDBFFF17DCFFFF2329F7C7B97FF4A42B0500000000007ACEA4E4CCB12B72F87A42E283FD89D3A94CE6D895CC439279F7FFD2534FFA980000000000C04FD2B4C4FD3F0000000000E38EE7FF00000000008C3FEEFF0100000000187FDCFF030000000030FEB8FF070000000060FCF1FFFF030000000060FCF1FC1F0000000080F1C7FD3F0000000000E38FF7FF0100000000187F3CFF070000000060FC71FF0F00000000C0F8E3FD7F0000000000C61FCFFF0100000000187FD392247D5A7A539AACE4FEFEF46BD3F943BF7FA87B2895F9EF33BF93B996FE5FD39BA97F7DE07F3FF00F0FDC9CFCDDC963F2BF94DECCFEE6A3E67CFFC8565A397B56FE60CDD5379AA26699AE30DD6AADA19B5BC219DA6C2DAE6AC58AA6568A5797347528529DCDAAAAAAB63B1B4DA3A6BB8665568DBA7AB574BD54AEA8E5958A5A5E5F5A5257B557B455ADBCA8AD45533AEA4A59BDA62D69154D5D2CAE2D16AF6973416EBADB50072ADA1B83BC82141B62D3B245D5717557EC9BA2AEBBBAB779F566452BC6623674C770E231FAA62BEC7EA6A3720D52F432DDBB6F2FD368CC8DD5D27271F5A6FAAA76539D8D37D49C7FA8856CE1DED9CDB472FAB4FCE098DF21D1468A7E6EC6BA22D694413F18F57EAB95CA15EDBAB61A2BBEB85E5929951757B565AD5C09EBDD711B96ED755AAFD7229DD571841DEDA5352DDA18DB86594FEE22D30A5A7174AC63EA6DA761B9A3636BB6D05D51AFEAAE5A292D6B6B95E2F28D7E926CE145915296CFC89261D6C56DE7DDA6E18AAADE712D7FBBDA1BA19B465338D585D8E6F6EB9594727646DEF193DAA2AD1BB653DDD8AD7A471A6EDE0C1BB954BEA6BDA10EA5F11A230C5267BD00BF178D7AE17EA19E56CE9C91BFF6746C4AF9A5C636DE19399DFCA8DE648A0FFFA08122DD18B4912D6E198E6199BD5443732E4854B7F54D7730A247B57590A43FA4A3233788EA8FE968943FF69C86A887998FC8789024C87CE4DE41E6D17934188FD1C37AE44129EA463872C2C61B317ED66AFE2008C64BDDD8128EDBEFE070D3880D82A1345EE161507F1014E637524A71266950F67258083F34EE1DD7D3CACC8CFC20182F6170F8632B3646FA45053347384E7C998DCEF0483B85091357D9B0E223C6CE7EAD1DCBC26DD85667AB3162C90FE3C56D37790DA8352D4704FD7C756565492B96237DB4F5E5B472F194DC3DE0B75FCBAA8B66B5A6379B7E27B8464B448236639D3522AD57FF48B03A3B58600AED6A509032AA20EFE8234162BF827A232356507F89889478CFF8525A39754AFE2058EC23E9231FEBB12110CB7378A57FF4C53ED2E51FA3D7DB1DBB6D39FB2CEE35BDD38F1E99C030DB1DB7EA5ADBC27406958FA7B13A6E24D1E83491F344C2547FFDED94724691DF0F66A5B165F6BBCADFA8C53A3416EF1DBD1F30BA130B5F4C292F2B49D33DC869C1FFB171EFA5B7D28AA2C80FD6FDFEF603FD7FF4581F87857D527373EF3A312A8B872D12A6DEDAA7A37784B1D5706323F0239CC8475C1E0D2A3DE7175DC81676DF4C2B570ABDF959B33AB623AABAE9EC88E0AC1CEE128FF872AC5F1377F28E3A1E19AD42E1A59B2965A5907C9D11CB756168FB9EFE465A2914E40777C30B82686C7CEB4B439704F10AED99B99FC088F83843C2A90953B70DCBCB67C49878B7231C37BC2E19111D39258C8A8E8D86FEBC8B1439D72FA0902DCCBFBEDF393768C87ECF385F7C50FE65FF9CFBA113E992B02F9CB74674C2A8D6FF381D1069B9D187BF69359BD68EE8AFD043A7C570FD6DE891E53569E659A6ABD75C67DF447E4ED57ED2D1899ABAE3F6D2245CCC6F1BED76BFD2235308B7BAB1BBDF29A163BA5673704E1B7DE41B624B37F7BBB68B1E563F7152B24DC30C2E42874E1F8F38120BD9C217D753CAC28C7C67F86E229C4261C89B4937149155A87F4F11597E78FF1F0000000080F1C7FBFF00000000008C3FEEFF0100000000187FD39224C9B9EF4BB9EF3FE99A0000000000808FE2B3722A9339295FB13B2DC3F4FFD76D13CF5E78F6F9F90B17E7172EA80BCF5DBE70E1F2850B67FD7FB3FEFDFF5F48B9BF78D2B50600000000009F982353999399C13703C1FDFF0FA4DC0F9E74C50000000000C0E33B3E95B992497CFECFFFFF1F0000000080F1C7FFFF0F0000000080F1C7FD3F0000000000E38FF7FF0100000000187F3CFF070000000060FC71FF0F00000000C0F8E3FD7F0000000000C61FCFFF0100000000187F3CFF070000000060FC71FF0F00000000C0F8E3FD7F0000000000C61FCFFF0100000000187F3CFF070000000060FC4D4B92F429794BCA7DEFC83F3FF29F1F79FDF0FF7BF84E7639F3FD7437FD4AEA3F4DCD1CF8F303DF9EBA35B530F90FE52DE98FA496241EA390D4DD94FFF39DAFA495174E4E74D3865917B7EBA269DC12B6219CEAC66EB5251C47DF128340E9DEE2AA56AC686AA97C4D7B431D995A5D294722D4D930B86AD40B5FBE9352164E4EDC195154C71176A49CEE3EE57849870BF1C2BC128CF7D25E09DD43238A708D56F450BEFAE0DA6E5A397952FE70CDD5379A91A8C1A7F7C36A548A5797B4588159555555A3AEC694CA15EDBAB6AADE582D2D17576FAAAF6A37D5E27A65A5545E5CD596B57265CEDF2DAC6C7FB7ABA5EBA572452DAF54D4F2FAD292BAAABDA2AD6AE5456DCD4FEA78077B4D5BD22A9ABA585C5B2C5ED3827C6A0DDD3445B39F4F457B63904B90A4DDB1DB9623F64B32E89F586D2295085324D6C3E96C3835DB68BB86657AD9ECCDA1DD711AD568B2E4BC1ABA2D228DB3372F3F45E2FE9BBAD1EC78F1435D123FE67A47547577D07195D2B2B656292EDF184A57B385EE8A7A3FEDDE74D94257BA9D568A0B7277C61F737B0FB53766F7C6FC4A6C9427EFE91DEC8826EC8FFAC59D94F2FA822CF91570DE6D1AAEA8EA1DD7F2B7AB23F25DD81B76F7DE895B69656141BE6FF8D3616F8ABD213F179B1EA36A189F261F757E3CEEC41066BD6D19A61B1FEEEA7AB9F4DA7A98A4FDECA5E7EB8DD13342EFB88DBDB3255B58EDA494B33372CB6FD61D7D5B74DAFD8525DCFC4AAC4787D278D50D83D4D9600816E6DD94529C49EABA5E060BE1873BDDA34E5A999991EFC97E2785C1E18FF762DDD12F29D6A66193467BE0515BB53769464E82A7ECB472E9B8DC7DCBAF786FC5F08EDC1635BDD914F55ED86EAC8946A5F42AD05F73668350A7EA08C709169882FAFA17B4554DDD1BA396D6FA957AF1DD94B27C26A9656B0D51DB36CC6ABBA97BF321B679FBC18D765A397346FEB0EAB7722C32B6B1136BF158D450BBC756B3C7697D714BD8BBD59661765CE1242C6BEF760CE156376DAB15996DD1A88EE91ACDE128D3AADAC21FD4B6A3AA57575696B462792867EFF4AE1BBD53CDE834A655DD6CEA5B61C2847CC4966EEEB39C862701D3B2DE13F5B0BA89A984E90E56F1A4541DD3EB27618B7AF2E9A0A93B6EB56E6C09C71DBD22F8091C57B4472D4B9124FEF18F48922DEC5869E5C55372F7843FFCFC61551575C3F507BED3D97847D4DC48E8ADD824199DDC1B299198FEE9604E0D13CCA946BDF0E0AC99564E9D923F3CEEA78DEC10F9D8898DE358A67B2E741EE322E771D7F1DE81265CB934F58DFED5CF88E88E59B74CB1DF88D5DDAAD310C24D1E19BA5BB53B4DB1CFA584EE566B56B3D33213533474A751DD109B962D4655D38FD6375D618F3C0AC7D56D77DF8B19C7784FEC7FB9638B96754B847D71B3A2158360C37484ED06E17E70B670BB95565E3A2B7795F0FAB966F82B6BCBAA8B66E43A3D16EC0E5DAB8FDC27B8608F454506AC512FDCAB36D3CAD9B3F2834E78351E4B3BB4E90C5D970FE53B3C663FFA907DDC116BEA2D913C227B1575923BEA969F606F0D0657FC5BC1F568D27A57B76A9D9630F72C64D9C217B7D3CAFC51B93BE9F7ADDD09AE2FDBB65E738D9AF0B6ED584F0EA7F08ED90B53677B21C162E3EA6EC7292CBC9352B41349A75B4737EB1BD66DE15417FA1FDBDD5F36D2CA8913F2BD3B7E97F723FA1FAC5837F783874FAD8FDB59FD9BA3115D65B4BC5BD9DEC4188A8C8EA3C1200EB32B640B2F3752CA6B67132F3D2CD3F54E5D41677A171FF10093E7FF00000000008C3F7EFF1F0000000080F1C7F37F0000000000C61FCFFF0100000000187F3CFF070000000060FCF1FC1F0000000080F1C7F37F0000000000C61FF7FF00000000008C3FDEFF070000000060FCF1FC1F0000000080F1C7FD3F0000000000E38FFB7F0000000000C61FF7FF00000000008C3FFEFF7F00000000008C3F9EFF030000000030FEB8FF070000000060FC71FF0F00000000C0F8E3F7FF0100000000187F3CFF070000000060FC4D4FFF63E967A42F49D3E5C37F7EF8AB87FEE9A15F3BB49A793FF3F9837FFFE0E9F437D35F4EFD66AA726066EA4FA6BA53E7267F3CB12A7F5F2E497F2C7D29F79DDCCF1EF98F8E3CBF7FEEBBDDA7D34AF1E44477C630EBE2765D348D5BC2368453DDD8AD3A9D0DA7661B6DD7B0CC418CF4EDC555AD58D1D452F99AF6869ABC8BBA528EC4AAB3D1B8AA512F34BB4FA5954BA727BA19BF6CBD5337DCAAB8254CD7CFCA355A221A26FDDD58B9A3927B2546C3D5D99A2D7457D4ABBA5BE8A6BBB9B4F2C2E989EECB23CBD36BAE65C70AFCD6BE05FAE9F796E8077B87A7BEFE056D55537BDB6A694D2DAF54D4F2FAD2D29DEE91E0C8CF8CAC49C711F18AFC9D7D2BE225DF5B0F2FB46AD4E7D46DC3ACCFA99186B87FBA3B9D564E9F9EF8DA2157DF68C61A3956ECBF13165B295E5DD286B2CFAAAAAA1A75B5A754AE68D7B555F5C66A69B9B87A537D55BBA916D72B2BA5F2E2AAB6AC952B73FE1E61ADBC8F574BD74BE58ABAAABDA2AD6AE5456DCD8F74BC23B9A62D69154D5D2CAE2D16AF69C19EFD767C943DD7B4A0A1835D1DAB63D7845FCD8AF646A5DF0D41ACD73EE1418C88AD0B57379A49B17ABD6E0BC74988F586A4136F9E788241A7A895D2B2B656292EDFE827C9162E740FA794C5E313923F4A9C779B862BAA7AC7B5FCEDAAB363B8B58670AA0BBD4FD26FDEE81E4A29C78F4F387ECFF6C2FBF1BF11EBD15E70D89BA6DE12C161443A315BF872379B52164E4EDC09C66ABD65388E61998391DA0F917E3D3E4EF724F547693FB43F460BCF753329E5FAC9A4038D64B41029EDD7EE5DEA1E4C2B274F4E3CB8180CE47E5C24D537E3833852FA2736847B3DF6C863D9B5B685596DE84E233E6CD4F572E9B5F5305153DF10CDC471695BCDDED81A112B6EB70D5B384903EBF3DD744A592924B677C76D08D3356ABA6BD95E9BC7B6A5BFDD2D755369A55098B8F76AB88044E38752FFADA145241A19F6C1A045C3068DF6C0A3B6A9236AB67013DAA3A93B6ED571457BB8CBB285B9EE819472E558525B3485EE78532CF829FDCDEEA7BA5369E5D8B189EE5DFFD883F030F66FC48E35088C4EAE487F450E31A862C36AD685FD981DFA5E7732ADBC343FD155FC5ABBA229B66CBD55EDB4EBBA1B9C99F52D311C2CFD6A6CBE26ECE535F87054FCC4FA99EE445A79797EA2BB3CBAF41DDD700D736B4FF1DFD8BFF870B784F21BBAEB9FDE0667DA7A4778ED1339CFFE62574E296BF3497DBBA7C4853D55FCF0FE4A574A2BF3F3135F5BF1FB7B38C59E3DBE1E1B037B2BFE577EE2DCB05C35F9FC66765A1BE1B01B9A1AE1292A68E7C4F80DABBE9B9C7B5BB75DA7EA08D34D38036EEA46B363FB2BD9E80461A7FAF9F706FE239C3C8324C172AACE6E58EE5C78A4856CE1F3EFEFB7F8F57BAC6998DB4EF5D9F8B6F4B5CFFFCA47D87B6168EF07DDF377839553898F263F7A28F1FDD123C98F1C5A393FC6BAD9EBE0E17359D076D9C23B5F492B2F9C9CE8A647DC20B484E3E85B22726F706F9F7B8330F5F06D4118EC5D077CF94EE44A23BEB3770C9172BAFB94D3BBD28816D2BBD230DE4B7B25740F8D28C2BB5C8B14F1D57D8AE8DD6C448BA83574D314CDB970C8162449BAAB9C3C297FB8E677F520E9E0D3FBB11E8E6636BC4A7CD4A5C2EA1E4D2B2F9EEE1D68BBB3D1F4CEB9BD8B31EF346CD9D150E9BBB1C31DBD8377C8D118753608F75AD6E97E3AADBC7466A29BF34BAC59A62B4CB7BA693445248758B0F4DBB1321376F10A8D45454BDDED3E139C7A9E493CF179CDB16795FECE43CF7CBD51B47705EF8DA55AF75329E5E2C989F747DD3A37743B3A987E6BBF7B662FED9E9B652FD02B85E7FF00000000008C3F7EFF1F0000000080F1C7F37F0000000000C61FF7FF00000000008C3FEEFF0100000000187FFCFE3F0000000000E38FE7FF00000000008C3F9EFF030000000030FE78FE0F00000000C0F8E3F93F0000000000E38FE7FF00000000008C3FEEFF0100000000187FBCFF0F00000000C0F8E3F93F0000000000E38FE7FF00000000008C3F9EFF030000000030FEB8FF070000000060FC71FF0F00000000C0F8E3FE1F0000000080F1C7FD3F0000000000E38FFB7F0000000000C61FF7FF00000000008C3FEEFF0100000000187FFF7F000000FFFFD5546C3E00C00900');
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
INSERT INTO audit_events VALUES (1, 1, 1, '', 'login', '', '192.0.2.1', 1, '2026-03-10 14:00:00+00:00');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('goose_db_version', 11);
INSERT INTO sqlite_sequence VALUES ('users', 2);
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
INSERT INTO sqlite_sequence VALUES ('audit_events', 1);
INSERT INTO sqlite_sequence VALUES ('admissions', 1);
INSERT INTO sqlite_sequence VALUES ('attempts', 3);
INSERT INTO sqlite_sequence VALUES ('credentials', 2);
COMMIT;
