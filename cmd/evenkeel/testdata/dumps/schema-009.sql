-- Test data: everyone and everything here is made up, and no key or token opens anything real.
-- Written by "make dump" from apptest's Everything. Don't edit it.
-- email: person1@example.org
-- token: evk_RXOLVO5VEZDWS6KUFPFDMPMXBF
-- login: VUHND3V7NWGCZU5H6FZYO5PA6N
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
);
CREATE TABLE credentials (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    created_at TIMESTAMP NOT NULL,
    expires_at TIMESTAMP
);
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
);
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
INSERT INTO goose_db_version VALUES (1, 0, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (2, 1, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (3, 2, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (4, 3, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (5, 4, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (6, 5, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (7, 6, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (8, 7, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (9, 8, 1, '2026-12-25 17:40:27');
INSERT INTO goose_db_version VALUES (10, 9, 1, '2026-12-25 17:40:27');
INSERT INTO secrets VALUES ('publishing', '');
INSERT INTO secrets VALUES ('cookie_key', 'QIYGLPKYHVXFZHE5OLVW4EAWGDCLRJ7EBRLK2BA2NZOXH5RMOSIQ');
INSERT INTO users VALUES (1, 'person1@example.org', '$argon2id$v=19$m=19456,t=2,p=1$Jph+F4p8xtbuKHZpanx1NA$8Gp2j2X6HVn8Qy937IpD62ZY/FCMaG3v1K5cn4U+VHE', '["member","clinician","author","admin"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 1, 1, '2026-03-10 12:00:00+00:00');
INSERT INTO users VALUES (2, 'person2@example.org', '$argon2id$v=19$m=19456,t=2,p=1$CqBnVwIgwsDEGMRmjJoAqg$dW5TecQjvaprU0fwnGc37odEZDDZICatDQQzeul4OBM', '["clinician"]', 1, 'Europe/London', 'GB', 'action', 0, 'warn', 0, 0, 1, '2026-03-10 12:00:00+00:00');
INSERT INTO credentials VALUES (1, 1, 'api', '2ff948fac9b39e4c0e579e51adfc61d399f7e87b2223ea477939d940fd4f23fe', '2026-03-10 14:00:00+00:00', NULL);
INSERT INTO credentials VALUES (2, 1, 'login', '55ed0d39c73ef412df2853850a3592bbb29efa912b7540d5ab8203dad05e48d6', '2026-03-10 14:00:00+00:00', '2026-04-09 14:00:00+00:00');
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
INSERT INTO invitations VALUES (2, 1, 'cd7276a977210be60ce3d033365d704a54ba70f34286081d30ffd7701955c11e', 'Alex', '2026-03-24 14:00:00+00:00');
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
INSERT INTO sandboxes VALUES (1, 'chat', X'1F8B08000000000000FFECDD7F8C1CD9611FF8AAF9D13DDDE4B077B5A24AF498E6635334A73533E434B9DC1F5CADA8E64C2DD5DA991EEE4C8F97A3D5AA545DF5A6BB76AAAB9AF5AA67384B51AB1E72A5B5A5830F124E90650B87BB836DDC193AC48E930049A04471122440FE301C07496C048817868C380E02051BC980EC20A85FDD55DD554D2E77E589DBDF0FB0335DEFBD7AEFD5FB55555D35CB8D9756349B926DD36ACA36B9C43DC6F13CF70942388E1BE738EEAB5CCF36C77113A16D9E7BB071EEFC2FFDE624C771A9DCDBCEF69BB91FE77E98FB41EECF727F927B3BCB6536A77E38F5AD74734A497D33FDD189DCF86F8F37C6BE39F6DCB1EF3D44DE70B85E399E12164EF2773443A5B719654C330D26D5F6A536A356B0FDA1A575B1541549B9B22CDE24FDA9C85AA51B46669D104953E789A6163AAB1F4C0B274FF2074D5BAEE9344814FC3EEE675B2D5D5B114359640921445349A05CA98AD7C5757263BDBC5A5ADF222F8A5BA4B4595D2B5796D6C555B1529D77F7F04B763E5E2B5F2F57AAA4B2562595CD9515B22EBE20AE8B952571C34DC59C2A2F8B2B6255244BA58DA5D2B2E865C16CD9B2A92AC936A99657C58D6A69F54637976CE1534FA48473C7F9BADB5856DB6B026AD8D6BEB3F1C1482B45A29DF29C0032EB6E4A9A5AD8FA405A387B9CEF4C4632736AE77C7E2236AFA0B5BDACBA2DDDB264C5D6141A34FB9BA9C7D3C2F1E3FCCF9B6EB33BA99DFF3E10696E2F8FFEA67EA4D67E0F0D1E34472497D0CE6E2D13F60D1D3621A42ADEEC95EF25D8A59633A2FC2A461284CBE8E6E3A767FE5830E4166B9876CCDEDDC162B71989CBDE4BB0435BB624B3E4042DCBAC5B94B1C404966C6B465DAAD16DD3A241CF44A2E46D9B5A241AD5A07A8B76FBF4DADADA8A58AAF4E5ACB6A933CA83BA05837D601A8423FBB2501AB2511F922A5BE8E47269E1C205BEB3EA0EC481861E08782C324407A2FDF1DA905923DCA8A191EA1F1CDDD60CCD76FA3ED2A8D942E9B194B07981E7BCE5EE96AED95492DBB6E96E4B03054AC581A0C73B6C3A2D9C39C3DF5B700F6A5B37F72467285016FA782C7220A108FF1082D9F3A8F3C6C93161CC04A33E98C77DFD2EDB72C28EE109DF5B5C9C920AD9C2E56329A17C26A9E142072815431BB94F1F754F2FFB6E32D9B669B365BB4B99AD3569B03D1D59ECFA53394D10849159C5A2B237340BAF1E490997E2F266EDDA6B54B183A0A389D9FB09A325F88185CE6CD63B799D71FB394810FC3E12E9E1DEEE8F78F20AAA12DF35BDA38E9D674A26255C3AC3BFE1B6846251951AB626EBDD734628281B698C98B44E638482BB23A1707029ED8EFBFBDEB80FA5097D9C8AB44A249FC33BABEF68869ABC08DBE60E3524774D899E22362BE59736C587E800FF5476BBA559944592640B97A786CD9B70FB17431B99FB85C9B42008FC5B45B7B1DDC3737FA4220DEC1DF67B388BD3A6ACE924F61C1639FE96CCD89E69A931EDE49F8E4C9DB2F88CBC047B5457CC66705A8A3F2939D3FD75D3A089992866DBBD9C4A3E615259D58CE0941A93C054C2CD145F0D8BCA8CB52DD950687C264D53A5BAA49806A3869D9089D2A0CA8E66B0610535DA4DB36D0DAF4C68E4259C650BA994F0BC9034C4DC212215DD5FE9FA785A9899E13B67FDEB71C5A236F37F4DF45D8DBB81FED832E4264D3AD9EECA7A9BF69F67172652426926A94E7EE652D1FFE0DC5B4E39772337C652C2DC1CBFE555CFDB8DD15B6D6A28FD9BE3D1EA4623679D0ACF337AABD0A9F1696161813FD873F3AC9B26A3925A0B4EE7FDDB63915CFB63C96C3693D1D487995C998CBF8F144ADFEBD94C466392DC6AE91A8D8FB6992D375BDDFEE638EE568BE3B857558EE33EB9C171DCC58F731CF7531FE538EEC3C7A7398ECB1E7B87CB7D3FF7AF72BF99FB46EE4EEE733931F7D15CEED83B877D8309000000000000F05E9CC84E727CE652E6E2E2C5A7168A17172E5E26C5A7AF3CB978E552F144C68D9A8A8B9A72A3D2715169372A15179572A326E3A226DDA889B8A809376A3C2E6ADC8D1A8B89FAF0D82497C95C8A8BE127B9A9D898E9DC6F70E9DC2F72B93FCDFDC7DCBFCE7D3BF7BDDCDFCDFDE261F710000000000000C0483B9A1E3FC9372963729DB2B1A313E327796AD89AAD5136C671DC91CCB6ACD88CCBA4C605DEFD38F6D8E4F8592FCDBE64C84DCAC68E8C8F9FCC04AF444F8D8D0B19F70D8E0FF2E30B7CFF6B09D969A7D4C70EFBB001000000000000E02729CBE1FE1F00000000000060D44D731CC7E7BECEE5BE7ED83501000000000000F81B6587CF71CF4E9FCE9C7BFCC4D4F1A9A9CC4693366BD4FA04930DB566DE3EAF19BBB2AEA9AFE4BDF0FCAB62DB325BF4C28A69A8A671FD9AACD89A69ECC99611F3F7FEE79F79FAE2934F3FF5F4C5E2DCE2E295C5C5AC7BFFFF7D2EF7FDC33E6C00000000000000786F4E8C3F9B89FF16017FFF0F00000000000030FAF0F7FF00000000000000A30FF7FF00000000000000A30FEFFF030000000000008C3E3CFF07000000000000187DB8FF07000000000000187DD31CC765A705EED8EF1EE3A6FFF3F41F4CFFC3E9FF6BFA7F9BFEC2B43A2D1C76DD000000000000FE0ABC984D654E663A69A65043B634F34EBE41654B95ECB665E4AF14E7F3B26569BB5495346F735BB398DD8BAD591ADD0E62EF7E383399399139C7E46D6AEFDFC933CA9866BA31D3534ECCE3166DC99A75E7EE07D2939933CEA6CC58DB920D85DEB97B223599399939DBB264C5D6147A276FB50D4953F35716EFFEF4E4646626B3D0A4326B5BF44E5E695065A75B6A6EC2D9F1F16DCD9075CDDEBF73F789F1C9CCD9CCE32AD5B51AB5645B338D3B773BAB63A9CCD9CCBD71C53476A9C5BCE0A08E6E41C5F96093B91BCE517A9F7499D9926CE7AFE4DD7F697EF1D24271B15A7CF28AFB2FCB7F3A3F9F67B2A64A75D3546BFB347F655BD6199DCFAB1A53749351F581BBE6AFBC92B7E8B64E15FB7C4D5676CE5B94D9B24DD50B8BF9F9BCD56E6A865BDFF3F53665ECC262FED5BB070B7C2A2364EEBFA498B2D20837F67C5ED957749ABF12DA313F9F7777A55E51BDF057E7F3B6A9ABF92B77F216652DD360347FE5CEDDBBF3797ABBA59B16F5DA65CFB45496BF922F931D4A5BC4A22D5DDED78C3AB11B9458D419334CD6F3F379C3B4A92AB176ED35AA38075D379D54E62EB5886CA8DE07BBA11975164ADC6CCAD67EFE4AFE654A6C59DFA12A916B66DB26C93B9F275B669B384D47DEFEE2AF0CAFD5DB5FFCF6F9FCDDAC73FF9FB3B8DC0F737F9CFBBDDC3FCDFDBDDCFF9BFB66EEABB92FE6ACC39E84000000000000007F7D4D4F644EF2C1F74AD923139913BCF7CD50C6FDEC7D1734F5D844E60C1FFA2228EDEE167C0B943A3A9199E1FD2F7E26DDA8E07B9E89C7273267F9F0973CE36E48F8FB9DB1CC4446C8B8DF90E0FFFF0700000000000030FAF0F7FF00000000000000A30FCFFF01000000000000461F9EFF030000000000008C3EDCFF030000000000008CBE698EE3F8DC1F71B93F3AEC9A00000000000000C0233BC94F7099ABBD7F649104FFC8E29CFB33EBDEFFFF98CBFDF8B02B0A000000000000003F011313994C669AE3B8B123BFCCE5FECF23BF7CD8150200000000F81BEC2D7EEC1897C970C2FDD3DC2FB0E7AF72EE3FD8BD61927DB34D76286D118BB674795F33EAC46E5062D106952D26EBE749D926CC6C1B2A233223DAB6B387459A9AA1BAFB3152379D9D6AB2B243CC5D6A11CD9E27BA69EE38A1DBA6E566271B759D12BB21DB644FD375E2FE03E3FA3E61D4B675EAEE221B2A51CC6637AF3DCD6E10C3B41B4E8841F7CE9332F372507493D1ABD96CF95C93C80691DBB6D9946DEAEC2E2B8D796727229316B5986978F91A66CD54F789C6C89E6C2B0DEF20354614273B5DDBA5E7EFE4773443CD5FC9BB79E4E7F34D53A5F92B797ABBA59B9666D4F3F379EF5F56CF5FC9D72D4A8DFC7CBE255B72DD925B0D96BFF24AFEAF7363E65F9DCF2B0D5353A8732877F2BA5CA37AFE4A7E8BB2792FDDB666B3FC7C5E566CCD34F257EEE4B775732FD45EBBD4AAB99BC6B66635F377E7F34ADBCD2CBF4F9D1D99D9A4B6D6A42CFFEADDF95E0115D326B7DA9A4D1F226F8BBE46153B9CB5614673DB68D7EB94394DDCA4EEB1E6EFBE3A9F374C5B539CCE7C3F074C7E3E5F73C642ADADE9F682E60C078BD63566532B7F25CFDAAD9669D9DAAE735C565BF7AABBEE27B860DA0D6AED698C3AEDAE6B86176DD16D9D2AF679A7C7CE5B94D94E1D2F2CBA393435C3FDD7F6CFD7DB94B10B8BF957EF5E7CE699A72F3DF34C6D71FB22BD2C2F3E79F92975BBB678713BF1F1BCC41F759680E3656EFAF9AB5C9B51AB3C74B4BEEB02A68F7D8F3B3EF61C979B39F62F8F158E7DEDC8EF4DFF8F2C3DF2CB592EB339F5C3A96FA59B534AEA0F53DF9CC88DFFF67863EC9B63CF71D2BB58C3EE6D7D282D9C3CC97F79D2966B3A6D52C6E43A65C16F61695D2C5545522D5D5B1149104A66B38410A2A92450AE54C5EBE23AB9B15E5E2DAD6F9117C52D52DAACAE952B4BEBE2AA58A9CEBB7B38ED2379BB5D2B5F2F57AAA4B2562595CD9515B22EBE20AE8B952571C34DC5C85A852C8B2B6255244BA58DA5D2B2E865C128639A6938B90CC9C24F95988BD536FC7A04B98476B6DAC93B326AA8D47277AC8A377B857BB136BD6DFB2D1213ABE81A356CB75C27D60B54A92D6B7AD22ECC905BAC61DA09195AD419CE926C936A7955DCA896566F7493640BAF1C4F090B27F93B9AA1D2DB418B48B57DC96D607FFB437E0F972BCBE24DD29FCA69866E5BCEFADD374F34B5D059FDA03B700E9AEEC0091205BF8F47064E2F8B431C38B66C0D69AC4F3D9112CE1DE7EB6E633923C069026AD8D6BEB3F1C1482B45A29DF2DC1133EB6E4A9A5AD8FA405A387B9CEF4C4632736AE77C7E2236AFA0B5BDACBA2DDDB29C155CA141B3BF997A3C2D1C3FCEFFBCE936BB93DAF9EF0391E6F6F2E86FEA476AEDF7D0E0417390479866A1C38E1FFABBD4724654DC640B97D1CDC74FCF06A655C2BCB365BBCD48F25CDEA12D5B925972829665D62DCA5862024BB635A32ED5E8B669D1A0672251F2B6ED2C3591A806D55BB4DBA7D7D6D656C452A52F67B54D9D511ED42D18EC03D3201CD9BFB23464A33E2455B6507A2C256C5EE0396F71B9A56B36959C8B00775B1A6877A93810F47827974B0B172EF09D55772C0F241808782C32CA07A2FD21DF905923DC2FA1C11E2CB9DB9AA13967FE68BF640B1D369D16CE9CE1EF2DB835722E9924F79281853E1E8BD42214E1971FCC9E479D374E8E09632618F5C13CEEEB77D99613760C4FF8DEE2E29454C8162E1F4B09E533495D193A40A918DAC87DFAA87B7AD97793C9B64D9B2DDB5DCA9C4BD2607B3AB2D8F5A7729A200823B3BDD359E1D52329E1525CDEAC5D732E5883A0A389D9FB09A325F88185CE6CD63B799D71FB394810FC3E12E9E1DEEE8F78F20AAAF24827712593122E9DE1DF705B42B1A84A0D5B93F5EE392314948D34464C5AA73142C1DD915038B89476C7FD7D6FDC87D2843E4E455A2592CFE19DD59D3BCCE445D83677A821B90B42F414B15929BFB4293E4407F8A7B2DB2DCDA22C92245BB83C356CDE84DBBF18DAC8DC2F4CA60541E0DF2ABA8DED1E9EFB23156960EFB0DFC3599C36830BCBC15364F8F85B32637BA6A5C6B4937F3A3275CAE233F212EC515D319BC16929FEA4E44CF7D74D832666A2986DF7722AF9844965D5B9AD6349094C25DC4CF1D5B0A8CC58DB920D85C667D23455AA4B8A69306AD80999280DAAEC68061B5650A3DD34DBD6F0CA84465EC259B6904A09CF0B4943CC1D2252D1FD95AE8FA7859919BE73D6BF1E572C6A33FFD744DFD5B81BE88F2D436ED2A433E5AEACB769FF4972612225946692EAE4672E15FD0F931CC74D39779A37C652C2DC1CBFE555CFDB8DD15B6D6A28FD9BE3D1EA4623679D0ACF337AABD0A9F1696161813FD873F3AC9B26A3925A0BAE07FAB7C722B9F6C792D96C26A3A90F33B932197F1F2994BED7B3998CC624B9D5D2351A1F6D335B6EB642FDBD2CBE50DA5CA9925955B6DD2F7466CF19E6DEB942219B2964398E1BCBBDC3E57E9C7BE727F7552600000000000000FC554B4D64787E6CCC7BFF7FECFFE03EC87D8F9BFA83A9CFA6FF3CFD8DF4CFA6BE3EF16BA94F4F94C77E30F121FE39EE7BC7FEF4D8AF4F9F3EFADF8EFEEF473E9AFD51F64747A6A77E77EA77DF9F9A94CE0E7BCAE3BDBC23B574D9905AB2E57EEBD31F347BFB4C5A78FA1CDF39E5E5E1C5D35D6AD8BD67D1E1C09F8D3E908E4BEF3E950E47849E69841E221CBC9C4F0BE7CEF1F7FD47D4E13D221B67A3DF3745733EBCEFB675BA4BF521DF971A0AB58C845866B62D85267F95BA4D2DCBFDC2F681DF4CC67D2D99FA0AF7990BA7F8B6F77C9B369DDF56F7A94E37E023D127DDFDE9DCC7DD412099F51E5B160EF2A7D2C2A953FCFD27BC27DC4182EE877CF459772F83484FBDCB6E7AAFCF1F621A59AE996D7BB0FBA3CF68939E38785FD087C6B553D0BC9767215B289294209E4A9A97BD962E763F9E79E567426F8334CC26DD33AD9D604605DBA7233DD69FCA6984202CFA36C8BDE24FBB0FD4BE74D9EDB42051F0FB54A4CB7A590C3CDC788417141EB5E742AF000579F88DFE08EF28C43D7B92D9CE906726DB96F77DF67EC2B38CB6AD98CDC4091C7EC49FF80C3FF474216E125F389912964E268DA16EDF17BBDD35F50FBC6FF23B8FCDA485A74FF29D2D3769F05698334ABAAF3805813FE3F7BCDFB4DEB88ADDC369E6DE0B66BDF53C882F90973F29AE8BA1B7A8CA1BDDA3317E2A2DCC9DE43BA7076A64B58D60F3646470F7258A16EF0D8EA0487FA884CAFBDC09F7F9F41B03C5F96F3A05413F9D58A49F305A6CEFE5B682FAE1B4335D3B47068A7096CE607B2631FF60818D6BD2DE29F21521B4288477771207DB27120B091685984234B5C071DCA981770B2F9D4F09D74F3BA3EEFE4F79AF1EBE95C6AB8723F6EAE13CB1A822EB3A9306DBECA19AAA50FCE8F0131C6B9906A3EE09CEFFB870A014DC0B87378FFB170E7E44F7C37CDF85831F7CF86FCADD6A53666BA661C89A45632F250CB6E7ECFF30FD4BC25DFCA027CC09171B910A85D7E06CE173B369616E86EFA4BD6B3FF74DB5DEEB8DDEE65CF4BA2F9AC6BDEAF382E2D7A48573C39E2F07B915FD0F1FBD37FEB3EE83EF375FF5BADD0BF67F15A25D1E14FBD77D0D19FED68BF7D43E7C605EB861DA74C8107AF06B30C138E91D84775D5AC816DE871BC583273EE2BE0E786F337CBBD64B3010702EEEB6AD17DDF73ADE7BE83427BBE4867BC0CADB7B9332A959E35FCE730A2D64FDE7FFBFC3E5DECEFDCEFB734F0F000000000000003F013F3391B9CA27FE81FFD8C989CCD5CCD0FFFFFF58EE475CEE2F723F3AEC030100000000000080F7D5C478861F1B1FCF649CFB7FEEB1C3AE0E00000000000000FC24E1FE1F00000000000060F44D73B8FF07000000000000187578FE0F00000000000030FA70FF0F00000000000030FAF0FE3F000000000000C0E8C3F37F00000000000080D187E7FF00000000000000A30FF7FF00000000000000A30FEFFF030000000000008C3E3CFF07000000000000187D78FE0F00000000000030FAF0FC1F00000000000060F4E1F93F000000000000C0E8C3FD3F000000000000C0E8C3FBFF00000000000000A30FCFFF01000000000000461F9EFF030000000000008C3E3CFF07000000000000187D78FE0F00000000000030FAF0FC1F00000000000060F44D731CF741EE2B1CF795238F67E7323F9CFAA5CC3F9A7A72ECEB53E9F4AFA7B47463F24F27BE9FFB7F8EBD768C3FFA9747EF1FF938FF6FB83FFF0955E5FEE45C5A387182FF32B5E59A4E0DADDEB099F7F3FCD2BA58AA8AA45ABAB622122F8CCC660921A4CDA825692AF15D2B5F2F57AAA4B2562595CD9515B22EBE20AE8B952571C34DC9C85A852C8B2B6255244BA58DA5D2B238EF66D3342D4333EA413655F1662F132F8566D8A654A34149D5F2AAB8512DADDEE84B665B5A37CD90647BE60E250F4E66B66DC9DCEE169B58A8D6A4AF9B064DAEFDB6ACEB9A519764A653DA22E54A55BC2EAEF72592F7E41DEA340373B31992A857F3F844B7DAB2AED9FB7D89BCB81BEBE5D5D2FA167951DC22B37EF7CD071D50C816EEDFB8E88E83B7EEB8E38035648B32EFE7539171E085F9E3400B357AAF56E1B24A9BD5B57265695D5C152BD5F998C1F3A86347D135435334D970B31A924B37E1B0ACA8614B86DCA4F1FDC814B345D990612A33A6D50DAA4AA6A1EF936B6B6B2B62A9D23FF834BBD1A0BA9A3C5A74B9CEA46DCB6C0E1B75355A970D49B6870F618BEE6A748FAA5EC26E2A2F921A6A101389244D53A5BA646E6F0F1C0259165F286DAE54C90BA5950DBFD9362BE59736C5D0680A7749215B38E09F490B82C0DF93DD21A59BE60E737F7C2C32A0DCA0C1F1F49083C91D8EDE681A3206FC419BD0FF2D5D566862B7843A3F2656B1A86C7BAD39D817D9C2DDA7D342698EEFCC68864A6FBBD550254619D34C8349B5FDEEE768CC737E0B952BCBE24D92BC9B73447DB164D6FFE47442E7F397D3C2DC1C7FEF426F56F792F66D3E3B38CFC3D9BE6FCDDDABDFD03C82821372892C6841B5E6439917B285E79F4A092FCDF19CD7F8B774CDA692DCB64D775BEA6FD6625FC095CF3E99122E9DE0DFE8F59DDBF6BD05C50D7A66B0AFA2C9BA9DC4C86C648ACC5D4A09574F0CAD5E502BF6B4524C0997CEF895D18C5DCD96ED603438333014743952A398B44E8D42C1DD295C383873212D9C39C3DF9F76C74B284DE8E3A5C83889E4337052788453C27B5ACA6D73871A5243668DBED9EAAF56830B7ECC9CA6B75B9AD3F4CE0A1937A92F2FA684F299A47E0BB77731B4F1E4A5F329E1FAE9A4DD7AC726157B9F8B1D65212D9C3ECDDF7BDCED915E4CEFD362A43F426D1473ADE6376EB83B1EF684EB9F1E13D749EF94C312E3FDABAA86D9B658343E5B989B1F3613BC4B4FA9E8FDBE70B0F4F1B4B0B0C0DF7FD66D1259D931CC3D9DAA75DAA486CDFAB7AF459AA73FF67D5CD7E8AE33A81E9887BC4DED7DC94D9CDCD6A63DE4B272E83967E8EA1854B1902DEC3D9F169E9FE33B4FB86DDC5B979CA2BD538CB3575F7829B2B224EDE41C555F5CAF128503FE63DE39E9D9E888F612F66D7E227E6C07991EE245834D6FDB8FD845D942FDB9B470F90CDF19771BDFBB7A748763B70D436157238D1E97D8A963283CDCD84F5DF116F44BDE5CE9250A7DFC78748684333AC406D66CDA4C6EE0E133446DD3E0FA3669863CA0875E79362D1484A087DC6BD46E73BB5BCF477A259AC03924FFB2B637F77A0516F0FE3F000000000000C0E8C3FBFF00000000000000A30FF7FF00000000000000A30FEFFF030000000000008C3E3CFF07000000000000187DB8FF07000000000000187D78FF1F00000000000060F4E1F93F000000000000C0E8C3FD3F000000000000C0E8C3FBFF00000000000000A30FCFFF01000000000000461F9EFF030000000000008C3E3CFF07000000000000187D78FE0F00000000000030FAF0FC1F00000000000060F4E1F93F000000000000C0E8C3F37F00000000000080D187FB7F00000000000080D137CD71DC58EE3B5CEE0F73DF39ECBA0000000000000000C771F363935C666655310D85B6EC2553561AE718314C9BB22B8451C634D320ACDD6CCA9646D919DE49FD5C42EA76ED35AAD82CEBDEFFFF88CBFD45EE47877D7800000000000000F0BE9A18CFF063E3E3998CF7FCFF192EF7FFE59E39EC4A01000000000000FCAFA63596E132FCCCD4EAEA8B630FF93C5E79403C711378D131B1553EC365323353CF3DF7ECF047FAFDE5F8C1D1EC8340E7FEFF38F7356EBA333D71F45CE61B53A9F437D21F49FDC6C4EF4F7C792237FE0DEE6BE3CAF862EE6BB9B9E97F72E4CF8EBC9EF9AFDCB36E03BC5C4D097333FC9E66A8F4B6455BB26631A9B62FB519B5FCCDADA575B1541549B9B22CDE247D69C85A250822B34E80A4A9F344530B6FCEBC98164E9DE27F61D2966B3A55A9A2392DC1BA1F6EF8D9564BD75644D20D26B3594208D1541272AD7CBD5CA9921BEBE5D5D2FA167951DC22EBE20BE2BA5859123708356CCD76DA76AD4296C515B12A92A5D2C65269599C77F3F2AB15CDABB2562595CD959570464EC2C45C5A96E9B4B59F919FCBF05A6C885E195E06ACDDA216A32A654E1E7E069B95F24B9B62389F5E4B2465E4A450A92A9986B355156FF68EC64BA098C6B6A65243A1CED6F2DAA6D3C237D6C5A5F24679AD12CDA4B69F900933DB96974142024BB635D390759A9460DBD475738FAA52DBAA53726D6D6D452CF9A55B7457A37BFE11C466EE26080E322681D9B615B34993ABA753C6FCFCFB13640BC5D594209EE23977D8B35BBA6653496EDBA6BB2D75BB40BAD8FDB85E5C79B85D8ADD8F2FED7D2A2DCC097CE75937CDB6ACD8EEBC31DD49EB6EAE45E6565F0A6700B84164D60B70E7963F9A0BE4E54F8AEB22E9C690F246F70077CB696141E03B97A305FBCB85BB5D892FD94F122ADA0F09973D4F5A16553545B6E93CB1A8625ACE4892EDC28B9F4C09E704BE1E2DD6D9CBDD588D2F335847FC028303BC57BD9E160481FF72DA5D41DC58F7C74A64E5F0F71A5835CA95AA785D5C8F2C1AA5CDEA5AD939F255B1521D5C1C1E7569E835D1D03C1EB44E751B3561C4F70A79B8E52792B9335E2D594F9A2DE1D9FE8015A57F3D1998B9DDF140AAE55571A35A5ABD119A7A7B2FA48567CFF29D93EE2071ABBD2F197293BA63C1DB0E87BE181934F1E99D830EC790597F2B3C615A625AB87C96EF3C115BB04D6FDBE1B04F0D2DD6493D5868777A6C9BBA4AD582B1EC95988B2D71C7090D85958796E8A41E52A2135DB837BD9416CE9EE5DF7CD59D31E1A4E1CFD723F3279A61DF347AD793E851A750B7BFDECB0472DB286908CBBA26336F9A7B67A2BE78B74B879CCA54AA2644EE9996CAE2CE322F5F4B090B2779D6EB7E8D7657BC60FB85C16E0FA5EA76B946C34BE3D4465A9899E1DFACBB1DED5F80F9BF6E46BAB77B71D6BF40BEFBF5F1919747EF22F8019DEBA74ACC4563AC9DBC4031BA4B2D672548B89A60A6DE762E571E70A51097B32D5B76F272D65A4F0B4F9F0BE6B84A75AD46BD2BA36E1F46025F8E74776C7AA7052211D12BEB675F4A09ABE7922F44C23916239B3FD7F974292D9C3CC9DF4BF71608CD5F1C34CAC4C185411B5814DEE5B879D44113CCE5981E7196AA98D976E71369E1EA02DF11DC8690951DC3DCD3A95AA74D6A78171A74971A767FC472A443127773EAD91F4966DD2867465EBD9A123616923A6520D7627FC8D2C1F68DB470EE1CFFE611FF7E29D46F918DCDBEFBA6C83839CCABA0E0BAF75DDFDD4472712EFCDD5BE650E50796DB1DD6A0D44EB85469C846DD9BAFB11396AEA585CBA7F8CEB83F6183EBF6DABEE4DFE275C3AA7D737530A93755BBB7AEBD7BC4825E490B174E05A331B2AF2ADBBDFBE18DE4329C747D0574D781DE3DA0BB2678EFFFFF09977B27F72787FD9D0A00000000000000BC2747273233BCFFDAC0D89189CC4CC6DFF0EEFFBFCBE5BE9BFBE3C3AE2400000000000000C4393B9159E51FF4770563331399E732097F15E0DDFFBFC3E57E9C7BE7B08F0600000000000000DE3FA9093EC38F8D4D4C6482FFFFDF512EF7ABB9A3875D2F00000000000080BF0A9D0F8D1DE132FC09AE533A95BE3A66CBF53A555FA6C496F51DAA12B966B66D523735A34ECC5D6A11D950BD0F764333EAEC3CD932DB84C99A4ADEFEE2AF94C90EA52D62D1962EEF3BBBD80D4A2CDAA0B2C564FDED2F7EFBBCFB44FE42F142F1EA7FFA25C7B72E2E5E7C6A61F1D2427191149FBCB2B878657171CEFDB9C567B94CE604572AA4AF7AB54AAE4590AB2EDB94D90FCC1AFFFE1F000000000000C0C8EAFEFB7FDEFDFF6F71B93FC8FDD661570A0000000000000002E7527CE6C455DE7F3D21F1C1FED8D9542673E26AE601C99CFB7FEEB1C33E2600000000000000F8499AE670FF0F00000000000030EAF0FC1F00000000000060F4E1FE1F00000000000060F4E1FE1F00000000000060F4E1FE1F00000000000060F4E1FFFF0700000000000030FAF0FC1F00000000000060F4E1FE1F00000000000060F4E1FD7F00000000000080D187E7FF00000000000000A30FF7FF00000000000000A30FEFFF030000000000008C3E3CFF07000000000000187DD31CC73D3E5EE5C6ABB9FF7BFAA5E9FC91EF1EE91C4965FE45E6DB99E5F4BF4B6FA7FE72F23F4CFEFF935BE3DF195BE6FE366767BFFE1E0B3C38293FDF48092FCDF19C66A8F436BBA56B3695E4B66DBADB92621A36356C4969C8469D32A9D81760DC3B564F0B7373FC9B1BB65CD3695F74DF6673695D2C5545522D5D5B11495F2499CD124248AB5DD33545B635D39034955C2B5F2F57AAA4B2562595CD9515B22EBE20AE8B952571239C9291B50A591657C4AA48964A1B4BA56571DECB4DB61BA4A72ADEECE5E5A5A8D16DD3A212B3659B0E4DA1CAB6EC6C5EDBAA8AA5484C4D661A8BC6C8DB36B5BA99C6E5EAA508321DDC37C8341C7363BDBC5A5ADF222F8A5B6436DA50F3EEA116B28583B9EDB470F62C7FFF84DB21E1460A7FD6235D11694AAF1F34B5DB6AE54A55BC2EAE478A2F6D56D7CA95A5757155AC54FD7AB7ED8669399D16F45AA8B3DA8C5AE15EDA10C38DB1A3196A721719A6D78AF1B1CC905BAC61DAF1B1CACBD5943037C3EFB9E3D9A22D59B39854DB979C0AF99B5B7E5B942BCBE24DD297C6A9B31F44669D00B7B135B570AFA0A68573E7F82F3D1E19F9DB9ADE1BF7EEC66BB1A3DE8D0AC67C74947AC7116A6DEF502CBAAB31CD3482547D53C34BA45AF2B6DD1B78714DE225E98EBCF000F3A2BA432F1CE50E11D6A0AA9F794CC6BD245EE6B17B7B9987877B6FD8840FEBA1C70E55359BAA926C078D575E1537AAA5D51BDDDA650B1B8A3B08BC454DD5EA94D9DD0EF637B5C820E84BE314EE0775074161A196124A33492B679043D1FFD0383829A7859919FEBE375EFC60FF573D3246BA4579039C32165D0DC31331D44E7EC2C4C5D0AF78CCD819D6DA912CEC8665B6EB8D9895D98FA7B7EDE4A9AAE826A35E3F5F5B5B5B114B95501FD53F97162E9DE13B936EFB354D95EA9222EBBADB09B6D6A4A1A0ED4867C5A475EA1F0A26B38A45656F98145A92579010579073F4A1203AACA06064440AEA2E11A1120FB4CFA6853367F837BD3539943EF4518D0C81489EFD0BF2C3AFC9A12E7F0FBDDE6A5B2D930D598315B9DD8D8E4DA019ADB62DD9E60E3558AFF2D13466DB0E258A4FD36BD4A4A9FEF2AB29E19CC0BFE1CD4AAD6E74BBCADD50221D1A89778EDE0D88EFC4C26752C2F342D274F7722ABABF6A07CFBD92160481BFBFE9F6B71BE8FE90237DEC17F67ECDCDC175222E8B072D1286DC1CD2D17B54AB37ECC8084CECA0C1DE89B98AE9557ADE2DBA902DEC7F3A2D5C2D04F35331DB16A3926CB03DEA9D95FD5DA2119F8BF46BE24ECE514723C355283CB79512D60AC917C3915C8B7DDB07F2CDB45028F0F7EFFA1704E1D8E8D667FB2E09A2151A98B9EFC388782F438229D4902DCD74F2891913B7DA94D9FE75494C74E89410171D190DDD79172A72BE5B40215B587879D839D76BC86ECFB0CFDCAFFC9C7BCE7D8B85BAC4EF0BF64A4C27C4B5FE7BE98050CBC51FFEB6A9EBE61EEDAED07DA7457FFD6DC8A1E53569E699862D2B361B9AC8CD49EA268D4FA4CBCC0ED2245C73EF68AD56B7D2B129A82DD5F6879D12DA866DEABD735AFC91D7685D36865DDB850FAB9B3829D9B6667817A17DA78F871C89856CE1339B29A138C3DFE9BF9BF0A7901FF2E9A41B8AD02AD4BDA7082D3F78FF1F00000000000060F4E1FD7F00000000000080D187FB7F00000000000080D137CD711C9FFB7D2EF7FB875D130000000000000078373ECAA73299D3FC55ABDDD40CF7FFB0367671F1E2530B8B97168A8BA4F8E495C5C52B8B8B73EECFAC7BFFFF032EF783C3AE3500000000000000BC6F8E4D644E677ADF0C78F7FF6F73B9B70FBB6200000000000000F0E84E4E64AE66129FFFE3FFFF0F00000000000030FAF0FFFF03000000000000187DB8FF07000000000000187D78FF1F00000000000060F4E1F93F000000000000C0E8C3FD3F000000000000C0E8C3FBFF00000000000000A30FCFFF01000000000000461F9EFF030000000000008C3EDCFF030000000000008C3EBCFF0F00000000000030FAF0FC1F00000000000060F4E1F93F000000000000C0E89BE638EEE8C497B9F49BA99727FEF9C49773E78EBD73EC1BD34F1EFDFBD9AF669F48FFE3C97F3BF177265AE3FF85FF35FE39EEDF734D8E3E4221A9BB29F7F76B9F4F0B4F9F1EEBA43543A5B755AA6BBBD4D228936AFB52933226D7692F903B585A174B5591942BCBE24D129B9AAC55421164D60F9634B5F0B93B29A1787AEC4E4C516D46AD50399D21E53849FB0B71C29C12B4D7D34E099D233145D85A337C285F1C528493B4BF08A5211B06D5E789DAA6926C17EE2FEFA785D3A7F9B7366CB9A68772EE7D7AC32FA25ABAB6224632CB124288A6928872A52A5E17D7C98DF5F26A697D8BBC286E91D26675AD5C595A1757C54A75DEDDCD3FD6EE6ED7CAD7CB952AA9AC554965736585AC8B2F88EB626549DC709332E74096C515B12A92A5D2C6526959F4F2F10FA89B4F55BCD9CBC54BD26A5B2D93D161497ADD1BA94DA8127E8AC47AB0768D2996D6B235D370B219CCA1D5660D299C2C39AF866CD150E30CE6E5A648DC7F5BD6F4B613DFD725D163F64640AFE3AAE55571A35A5ABDD1974EB1A86C53B59B76305DB6D0E16EA7855291EFCCB84376F05083213F18F385C8084EDED339D89826EC4E9AA5BD94F07291E7DC0AB05BBA6653496EDBCF3752C24B7303C1A6BB2D29A66153C3969C5154A74C2AF60518F78ED5D3C2DC1CFFA6373FFAA2FB369B9199D217E94F9756BBA66B8ADC374CE2867D2865624FB764BB119A7B3123BB46B74D8B4ACC966D3A34852ADBB23BD8B6AA622912539399C6A231F2B64DAD6EA671B97A29824C07F70D320DC784978CD96843CDBB875AC8160EE6B6D3C2D9B3FCFD136E87841B29FC598F7445A4290796AD875CB1E4B6DD30BD356B7042F6AF511B62B8317634434DEE22C3B469722C33E4166B98767C6C6872C6CDCB67694A583DF7A0D1BFADE9E1B1EF6EEEDCBFD14A0BE7CEF16F49DEC86F50654733A4962E1B2CB2B1171DF5E128BFADA36BBDDF78E1D67ED8C59EEE526B5F6A6A46DBA62C6159BBD5D6A82D6D5B6633D4B7E1A8B6616B7A7F94614A166D3ACD623142AEADADAD88A54AFF44D9979AB2169C6AE2D318A6B4ADCB753F61423EB42E1B4396D3A0DF4DF375AAFAD54D4CE5745877154F4AD5369C7EA21655934F07BACC6C49D5EA94250C353701B3692B3C056292B8C71F93245BD833D3C2B367F8CE2977F8B9C34AA2AA66BB6B3C6BD75EA38A1D0ADD8D9C19E2933B232514D33D1DCC133FC13CD1D4C2FD39232D9C39C3BF75D24D1BDA21F4B11D19C7914C072E741EE122E7512F7082034D581E74B9D6BDFA89896E1BAA69D0612356B625D6A0D44E1E19B22D596D9D0EB994906D4931F576D3484CD1905943F2CE2771D574A3DD1343FC1A68CB963DF4628669AFD3E1973B166D9ABB54ED3F1B6906A396ED85BBC1D9C2ED665A786E8EEF08FEE5B7A231E724D43455AA872EF323C176DF7578EC3EDEC578242A346035B57020E9EED5C6FDB67F351E49DBB7C9FAAECBFBF27DC4B35C68C83EEA8835E4E690F359505196DC51BB6E82C11AF4AEF8EB49A73CBF0C536937A931B090650B9FD9490B0BC7F9CEB8DBB756DBBBBE6C59B2626B0A75B6AD484FF6A7708ED90923B34188B7D8D8B2DD6685E26B29413C9574BA65B2A1D6CCDBCEA9B6FBB1D5F9392D2D9C3AC51FDC71BBBC1BD1FD6046BAB91BDC7F6A7DD4CEEADE1CC57495D674EE848389D11719B958EB0E623FBB42B680E7FF00000000000000A30F7FFF0F00000000000030FAF0FC1F00000000000060F4E1F93F000000000000C0E8C3F37F00000000000080D187E7FF00000000000000A30FCFFF01000000000000461FEEFF01000000000000461FDEFF07000000000000187D78FE0F00000000000030FA70FF0F00000000000030FA70FF0F00000000000030FA70FF0F00000000000030FAF0FFFF03000000000000187D78FE0F00000000000030FA70FF0F00000000000030FA70FF0F00000000000030FAF0F7FF00000000000000A30FCFFF0100000000000046DF74DAE08E8F7F9ECBFDB3DCC563DF3AB6734C38FADF8FFEADA30B99EF67EE644E4C7D27BD37559F2A4CDE4CCF4D7C77A234FEF9890F1C768D014643E7039D89B470E2C458E7AE2DD774AA539951E6FDE4BEB2B42E96AA22A996AEAD88C40B24B359420831E426259EAA78B34A6EAC97574BEB5BE445716BDE4DD03075955ABD0495B52AA96CAEAC78B1F4764BB32893649B54CBABE246B5B47AA39B245B98EF4CA684AB27C638CD50E96D764BD76C2AC96DDB74B725AF2652D1AFE6575FEF8CA785E716C63A821B6F539DD62DB929B55BAA6C5326D5F625B94EFB83B95FF00FAF5C59166F9284BDC85A65208ACC2A16956DAA4AB25DE87CA83396169E5F18EBACC697BE276BB666D4078AFFF9E1C5FBBB2594DF906D4953E789A616C8CB9F14D745A2B6A9D39CE58D6E3BDE5BEB7069616161EC4B6B6EDFF6673350A32F47FA7BB054B7EB349504CA95AA785D5C0F773E296D56D7CA95A5757155AC54BDCE6E336A49DE6ED7CAD7CB952A59175F10D7C5CA92B8E14632E72097C515B12A92A5D2C6526959F4F6AC9936098FB2E82032DACD9A3FC4FC7CA3F17E2325C6D74C753F39F7966CD94C62D4B0BBC7194DB02D6B7ADBA22CD410D1047E8FB8F90783DCAF5977F8C40C7F2FC966A5FCD2A648666BA63DEF1F69215BF844874F091B0B49136360101507FAF8ADA95FE532DED4BF70372D140A6307427474E89AB1C3A25BDCBDF891E146FAE322E865BFA9C363E261BB3BE8B0BEDEF2DB225BF8D81B2961ADF0C083776B255DEC3B842F7DEC0BEF62EF62DFDEF7398E9B725AEDB5CFA785A74F8F75D2EE6E2AD5B55D6A69DE72D1A48CC975DA0BE40E22733C36B5D318BD0832EB074B9A5AF8DC9D94503C3D7627A628A71D43E5748694E324ED2FC4EFAC82F67ADA29A17324A6085B6B860FE58B438A7092F617A13464C3A0FABC3F0D0AF797F7D3C2E9D3FC5B1BEE70EB25ED7D7A2332CAC299F5AF3C8FB8FCC4AD15EF66743A074486AC48ADB6D532191D96A4D7BD91DA842AE1A748AC076BD79862692D5B338DD06C09E5D06AB386144E969C5743B668A87106F3725324EE1F5A03235D92B8104657C3FE05BBB72C26A4CB163ADCEDB4502AF29D1977C80E1E6A30E40763BE1019C1C97B3A071BD384DD49B3B497125E2EF2090B494CBEC5C1B0BB07A776D342B1C8DFD3DCE930986230E42391E91157C3E83479B7F3E351270635D496A9197674B8FBABB63F312E5E7E4A6DC4CF08B96D3706674BB6B0DE4E0973337CD36DD63D7987B65BDDC5C6DFFC7CA447FBD238D5F583C8ACBF082DD829A13493D475410645FFC39DCE7196166666F803DEED243FD8FFF57AA43BBA25BD5F27C360D2C44E82C7ACB470F924DF79C5AD78B06238476E5145D675AA0661FB91268A4BE954A0BBE6CC7AA1CE850F63DE02135C600EC6842F369FBD951256CF25B5ACD2A0CA8E66482D5D76E64364F3369EFF030000000000008C3EFCFD3F000000000000C0E8C3F37F00000000000080D187FB7F00000000000080D187FB7F00000000000080D187BFFF07000000000000187D78FE0F00000000000030FAFE67000000FFFF9F45B92B00C00800');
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
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('goose_db_version', 10);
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
INSERT INTO sqlite_sequence VALUES ('attempts', 3);
INSERT INTO sqlite_sequence VALUES ('credentials', 2);
COMMIT;
