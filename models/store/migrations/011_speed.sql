-- What a turn reads shouldn't cost more as a member's years go by.
CREATE INDEX responses_by_time ON responses (user_id, questionnaire, created_at);
CREATE INDEX runs_by_use ON runs (user_id, practice_id, entry_id, helped, started_at);
