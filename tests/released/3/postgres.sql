SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA noughts;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE noughts.bans (
    player text NOT NULL
);
CREATE TABLE noughts.challenges (
    player text NOT NULL,
    challenger text NOT NULL,
    room bigint NOT NULL
);
CREATE TABLE noughts.codes (
    code text NOT NULL,
    kind text NOT NULL
);
CREATE TABLE noughts.entrants (
    event text NOT NULL,
    number bigint NOT NULL,
    seq bigint NOT NULL,
    player text NOT NULL,
    is_removed bigint NOT NULL,
    document text NOT NULL
);
CREATE TABLE noughts.erasures (
    player text NOT NULL,
    alias text NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE noughts.events (
    id text NOT NULL,
    code text,
    seq bigint NOT NULL,
    organiser text NOT NULL,
    is_finished bigint NOT NULL,
    due_at bigint,
    idle_since bigint,
    document text NOT NULL
);
CREATE TABLE noughts.format (
    version integer NOT NULL
);
CREATE TABLE noughts.games (
    number bigint NOT NULL,
    id text NOT NULL,
    record text NOT NULL
);
ALTER TABLE noughts.games ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME noughts.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE noughts.group_events (
    event text NOT NULL,
    group_code text NOT NULL,
    period bigint
);
CREATE TABLE noughts.group_results (
    group_code text NOT NULL,
    player text NOT NULL,
    period bigint NOT NULL,
    place bigint NOT NULL,
    points bigint NOT NULL
);
CREATE TABLE noughts.groups (
    code text NOT NULL,
    name text NOT NULL,
    organiser text NOT NULL,
    tag text NOT NULL,
    is_closed bigint NOT NULL,
    is_deleted bigint NOT NULL,
    used_at bigint NOT NULL,
    periods bigint NOT NULL
);
CREATE TABLE noughts.imported_rooms (
    id bigint NOT NULL
);
CREATE TABLE noughts.link_codes (
    player text NOT NULL,
    hash text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE noughts.members (
    group_code text NOT NULL,
    player text NOT NULL,
    number bigint NOT NULL,
    is_made bigint NOT NULL
);
CREATE TABLE noughts.steps (
    room bigint NOT NULL,
    seq bigint NOT NULL,
    move text NOT NULL,
    at bigint NOT NULL
);
CREATE VIEW noughts.moves AS
 SELECT steps.room,
    steps.seq,
    steps.move,
    steps.at
   FROM noughts.steps;
CREATE TABLE noughts.nodes (
    id bigint NOT NULL,
    service bigint NOT NULL,
    unix bigint NOT NULL
);
CREATE TABLE noughts.notices (
    number bigint NOT NULL,
    kind text NOT NULL,
    key text NOT NULL
);
CREATE TABLE noughts.pairings (
    event text NOT NULL,
    number bigint NOT NULL,
    round bigint,
    x bigint NOT NULL,
    o bigint,
    is_done bigint NOT NULL,
    document text NOT NULL
);
CREATE TABLE noughts.player_games (
    player text NOT NULL,
    game bigint NOT NULL
);
CREATE TABLE noughts.player_keys (
    player text NOT NULL,
    hash text NOT NULL
);
CREATE TABLE noughts.players (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    kept_until bigint
);
CREATE TABLE noughts.ratings (
    group_code text NOT NULL,
    variant text NOT NULL,
    player text NOT NULL,
    document text NOT NULL
);
CREATE TABLE noughts.reports (
    event text NOT NULL,
    pairing bigint NOT NULL,
    progress bigint NOT NULL,
    report text NOT NULL
);
CREATE TABLE noughts.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    seq bigint NOT NULL,
    snapshot_seq bigint NOT NULL,
    x text,
    o text,
    is_over boolean NOT NULL,
    saw_a_move boolean NOT NULL,
    idle_since bigint NOT NULL,
    document text NOT NULL,
    due_at bigint,
    seeking text
)
WITH (fillfactor='70');
CREATE TABLE noughts.secrets (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE noughts.service_clock (
    now bigint NOT NULL,
    unix bigint NOT NULL,
    stopped_until bigint NOT NULL
);
CREATE TABLE noughts.subscriptions (
    token text NOT NULL,
    player text NOT NULL,
    document text NOT NULL
);
CREATE TABLE noughts.tallies (
    player text NOT NULL COLLATE pg_catalog."C",
    opponent text NOT NULL COLLATE pg_catalog."C",
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL
);
CREATE TABLE noughts.tokens (
    id text NOT NULL,
    player text,
    number bigint DEFAULT 0 NOT NULL
);
INSERT INTO noughts.codes VALUES ('P2T3X9', 'group');
INSERT INTO noughts.codes VALUES ('RGWFXJ', 'room');
INSERT INTO noughts.codes VALUES ('5R8DMB', 'room');
INSERT INTO noughts.codes VALUES ('S8B54N', 'event');
INSERT INTO noughts.entrants VALUES ('6b34e911369f71987eb21cc71a736eca77a6fce7', 0, 7, 'ff00f0433b133310de08d0c8', 0, '{"player":{"id":"ff00f0433b133310de08d0c8","name":"Zofia"},"shown_name":"Zofia","paused":null,"is_removed":false,"knocked_out_in":null,"slot":0,"score":{"tally":{"wins":1,"losses":0,"draws":0},"forfeit_wins":0,"forfeit_losses":0},"byes":0,"has_moved":true,"start_balance":1,"meetings":[{"opponent":1,"started":true,"score":{"tally":{"wins":1,"losses":0,"draws":0},"forfeit_wins":0,"forfeit_losses":0}}],"final_place":{"rank":1,"score":{"tally":{"wins":1,"losses":0,"draws":0},"forfeit_wins":0,"forfeit_losses":0},"points":2,"tiebreak":0},"pairing":null,"ready_at":6050,"is_delayed":false,"following":[],"is_expected":true,"device":null}');
INSERT INTO noughts.entrants VALUES ('6b34e911369f71987eb21cc71a736eca77a6fce7', 1, 7, '8170f8ce6eb90687d497f4f7', 0, '{"player":{"id":"8170f8ce6eb90687d497f4f7","name":"Kuba"},"shown_name":"Kuba","paused":null,"is_removed":false,"knocked_out_in":1,"slot":1,"score":{"tally":{"wins":0,"losses":1,"draws":0},"forfeit_wins":0,"forfeit_losses":0},"byes":0,"has_moved":true,"start_balance":-1,"meetings":[{"opponent":0,"started":false,"score":{"tally":{"wins":0,"losses":1,"draws":0},"forfeit_wins":0,"forfeit_losses":0}}],"final_place":{"rank":2,"score":{"tally":{"wins":0,"losses":1,"draws":0},"forfeit_wins":0,"forfeit_losses":0},"points":0,"tiebreak":0},"pairing":null,"ready_at":6050,"is_delayed":false,"following":[],"is_expected":true,"device":null}');
INSERT INTO noughts.events VALUES ('6b34e911369f71987eb21cc71a736eca77a6fce7', 'S8B54N', 7, '2e828b79156b436f74ab7caf', 1, NULL, 1798629650005, '{"code":"S8B54N","settings":{"format":"knockout","name":"Lesson","variant":"infinite","opening":"free","clock":{"initial_ms":120000,"increment_ms":2000},"duration_ms":null,"rounds":1,"games":1,"pause_ms":5000,"show_up_ms":30000,"members_only":true},"organiser":{"id":"2e828b79156b436f74ab7caf","name":"Teacher"},"stage":"finished","is_current_format":true,"has_started":true,"hold":null,"ended_early":null,"is_entry_closed":false,"round":1,"possible_rounds":[],"followed_on":[],"idle_since":1798629650005,"pairings_made":1}');
INSERT INTO noughts.format VALUES (3);
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (1, '6b34e9114064fdf9662861ace2683b97', '{"id":"6b34e9114064fdf9662861ace2683b97","variant":"infinite","opening":"free","first":"x","players":{"x":{"id":"ff00f0433b133310de08d0c8","name":"Zofia"},"o":{"id":"8170f8ce6eb90687d497f4f7","name":"Kuba"}},"moves":["a1","a2","b1","b2","c1"],"result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"started_at":"2026-12-30T11:20:49.902Z","ended_at":"2026-12-30T11:20:50.001Z","counted":true}');
INSERT INTO noughts.group_events VALUES ('6b34e911369f71987eb21cc71a736eca77a6fce7', 'P2T3X9', 1);
INSERT INTO noughts.group_results VALUES ('P2T3X9', '8170f8ce6eb90687d497f4f7', 1, 2, 0);
INSERT INTO noughts.group_results VALUES ('P2T3X9', 'ff00f0433b133310de08d0c8', 1, 1, 2);
INSERT INTO noughts.groups VALUES ('P2T3X9', '4b', '2e828b79156b436f74ab7caf', 'c0c6c88b3ff54d46dcc90fa8b1c79ee9', 1, 0, 1798629650101, 1);
INSERT INTO noughts.imported_rooms VALUES (1885999883775684037);
INSERT INTO noughts.imported_rooms VALUES (1885999883981339978);
INSERT INTO noughts.members VALUES ('P2T3X9', '8170f8ce6eb90687d497f4f7', 2, 1);
INSERT INTO noughts.members VALUES ('P2T3X9', 'ff00f0433b133310de08d0c8', 1, 1);
INSERT INTO noughts.pairings VALUES ('6b34e911369f71987eb21cc71a736eca77a6fce7', 1, 1, 0, 1, 1, '{"round":1,"x":0,"o":1,"room":"RGWFXJ","is_room_made":true,"lot":"o","goes_on":"x","show_up_hold":{"is_on":false,"number":0},"show_up_hold_told":0,"report":{"games":[{"id":"6b34e9114064fdf9662861ace2683b97","first":"x","winner":"x","reason":"line"}],"has_moved":{"x":true,"o":true},"paused":{"x":null,"o":null},"is_done":true}}');
INSERT INTO noughts.player_games VALUES ('ff00f0433b133310de08d0c8', 1);
INSERT INTO noughts.player_games VALUES ('8170f8ce6eb90687d497f4f7', 1);
INSERT INTO noughts.player_keys VALUES ('8170f8ce6eb90687d497f4f7', '7bab3b8bff539c7710273cea');
INSERT INTO noughts.player_keys VALUES ('ff00f0433b133310de08d0c8', 'c505cab245e21eba5629a025');
INSERT INTO noughts.players VALUES ('2e828b79156b436f74ab7caf', 'Teacher', NULL);
INSERT INTO noughts.players VALUES ('8170f8ce6eb90687d497f4f7', 'Kuba', NULL);
INSERT INTO noughts.players VALUES ('ff00f0433b133310de08d0c8', 'Zofia', NULL);
INSERT INTO noughts.ratings VALUES ('P2T3X9', 'infinite', '8170f8ce6eb90687d497f4f7', '{"rating":1337.6891060937023,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1,"history":[1338]}');
INSERT INTO noughts.ratings VALUES ('P2T3X9', 'infinite', 'ff00f0433b133310de08d0c8', '{"rating":1662.3108939062977,"deviation":290.3189637179804,"volatility":0.05999967537233814,"games":1,"history":[1662]}');
INSERT INTO noughts.rooms VALUES (1885999883775684037, 'RGWFXJ', 10, 10, 'ff00f0433b133310de08d0c8', '8170f8ce6eb90687d497f4f7', true, true, 1798629650094, '{"code":"RGWFXJ","seq":10,"computer":null,"seats":{"x":{"player":{"id":"ff00f0433b133310de08d0c8","name":"Zofia"},"wins":1,"first_hold":0,"attachment":2,"key":null,"presence":{"away":{"since":1136}},"said":null},"o":{"player":{"id":"8170f8ce6eb90687d497f4f7","name":"Kuba"},"wins":0,"first_hold":0,"attachment":3,"key":null,"presence":{"away":{"since":1138}},"said":null}},"watchers":[],"vacant_since":1798629650094,"ever_saw_a_move":true,"rounds_started":1,"phase":{"over":{"game_id":"6b34e9114064fdf9662861ace2683b97","result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"rematch":{"x":false,"o":false}}},"game":{"variant":"infinite","first":"x","moves":"a1 a2 b1 b2 c1"},"turn_started":1046,"clock":{"control":{"initial_ms":120000,"increment_ms":2000},"left_ms":{"x":123997,"o":121998},"before_moves_ms":[120000,120000,120000,120000,121999]},"pairing":{"event":"S8B54N","event_id":"6b34e911369f71987eb21cc71a736eca77a6fce7","number":1,"games":1,"decider_first":"o","pause_ms":5000,"show_up_ms":30000,"show_up_hold":{"is_on":false,"number":0},"report":{"games":[{"id":"6b34e9114064fdf9662861ace2683b97","first":"x","winner":"x","reason":"line"}],"has_moved":{"x":true,"o":true},"paused":{"x":null,"o":null},"is_done":true}}}', NULL, NULL);
INSERT INTO noughts.rooms VALUES (1885999883981339978, '5R8DMB', 9, 9, 'ff00f0433b133310de08d0c8', '8170f8ce6eb90687d497f4f7', false, true, 9223372036854775807, '{"code":"5R8DMB","seq":9,"computer":null,"seats":{"x":{"player":{"id":"ff00f0433b133310de08d0c8","name":"Zofia"},"wins":0,"first_hold":1,"attachment":1,"key":null,"presence":{"away":{"since":1189}},"said":null},"o":{"player":{"id":"8170f8ce6eb90687d497f4f7","name":"Kuba"},"wins":0,"first_hold":2,"attachment":2,"key":null,"presence":{"away":{"since":1189}},"said":null}},"watchers":[],"vacant_since":1798629650145,"ever_saw_a_move":true,"rounds_started":1,"phase":{"playing":{"game_id":"6b34e91219f6377d4a208e7e51c3a395","started_at":1798629650104}},"game":{"variant":"gomoku","opening":"swap2","first":"x","moves":"h8 a1 i8 add_two a3 j8"},"turn_started":1158,"clock":{"control":{"initial_ms":259200000,"increment_ms":0,"per_move_ms":259200000},"left_ms":{"x":259200000,"o":259200000},"before_moves_ms":[259200000,259200000,259200000,259200000,259200000]}}', 259201158, NULL);
INSERT INTO noughts.secrets VALUES ('vapid', 'a8b1ccbdebde78744b7ce2b599de51fa07ebe18f7f854ac84801f09b34a3898d');
INSERT INTO noughts.service_clock VALUES (2000, 1798629651064, 0);
INSERT INTO noughts.subscriptions VALUES ('4b53b1f3acdb83bbf9a45e52', 'ff00f0433b133310de08d0c8', '{"endpoint":"http://127.0.0.1:40051/zofia","keys":{"p256dh":"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4","auth":"BTBZMqHH6r4Tts7J_aSIgg"}}');
INSERT INTO noughts.tallies VALUES ('8170f8ce6eb90687d497f4f7', '', 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('8170f8ce6eb90687d497f4f7', '/infinite', 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('8170f8ce6eb90687d497f4f7', 'ff00f0433b133310de08d0c8', 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('ff00f0433b133310de08d0c8', '', 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('ff00f0433b133310de08d0c8', '/infinite', 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('ff00f0433b133310de08d0c8', '8170f8ce6eb90687d497f4f7', 1, 0, 0);
INSERT INTO noughts.tokens VALUES ('3468125de79f03c44c033736', 'ff00f0433b133310de08d0c8', 1);
INSERT INTO noughts.tokens VALUES ('4b53b1f3acdb83bbf9a45e52', 'ff00f0433b133310de08d0c8', 2);
INSERT INTO noughts.tokens VALUES ('6097448edf9981f305ffb320', '8170f8ce6eb90687d497f4f7', 2);
INSERT INTO noughts.tokens VALUES ('6dd5382eb8b0e449b8865960', '8170f8ce6eb90687d497f4f7', 1);
INSERT INTO noughts.tokens VALUES ('8170f8ce6eb90687d497f4f7', NULL, 0);
INSERT INTO noughts.tokens VALUES ('ff00f0433b133310de08d0c8', NULL, 0);
SELECT pg_catalog.setval('noughts.games_number_seq', 1, true);
ALTER TABLE ONLY noughts.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player);
ALTER TABLE ONLY noughts.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (player, challenger);
ALTER TABLE ONLY noughts.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY noughts.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (event, number);
ALTER TABLE ONLY noughts.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player);
ALTER TABLE ONLY noughts.events
    ADD CONSTRAINT events_code_key UNIQUE (code);
ALTER TABLE ONLY noughts.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY noughts.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY noughts.group_events
    ADD CONSTRAINT group_events_pkey PRIMARY KEY (event);
ALTER TABLE ONLY noughts.group_results
    ADD CONSTRAINT group_results_pkey PRIMARY KEY (player, group_code, period);
ALTER TABLE ONLY noughts.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (code);
ALTER TABLE ONLY noughts.imported_rooms
    ADD CONSTRAINT imported_rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.link_codes
    ADD CONSTRAINT link_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY noughts.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (player);
ALTER TABLE ONLY noughts.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (group_code, player);
ALTER TABLE ONLY noughts.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (event, number);
ALTER TABLE ONLY noughts.player_games
    ADD CONSTRAINT player_games_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY noughts.player_keys
    ADD CONSTRAINT player_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY noughts.player_keys
    ADD CONSTRAINT player_keys_pkey PRIMARY KEY (player);
ALTER TABLE ONLY noughts.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (group_code, variant, player);
ALTER TABLE ONLY noughts.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (event, pairing, progress);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY noughts.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY noughts.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (token);
ALTER TABLE ONLY noughts.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, opponent);
ALTER TABLE ONLY noughts.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
CREATE INDEX entrants_by_player ON noughts.entrants USING btree (player);
CREATE INDEX events_by_due_at ON noughts.events USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX events_by_idle_since ON noughts.events USING btree (idle_since) WHERE (idle_since IS NOT NULL);
CREATE INDEX events_by_organiser ON noughts.events USING btree (organiser);
CREATE INDEX events_running ON noughts.events USING btree (id) WHERE ((is_finished = 0) AND (idle_since IS NULL));
CREATE INDEX group_events_by_group ON noughts.group_events USING btree (group_code, event);
CREATE INDEX group_events_unrated ON noughts.group_events USING btree (group_code) WHERE (period IS NULL);
CREATE INDEX group_results_by_place ON noughts.group_results USING btree (group_code, period, place);
CREATE INDEX groups_by_organiser ON noughts.groups USING btree (organiser);
CREATE INDEX groups_by_used_at ON noughts.groups USING btree (used_at);
CREATE INDEX groups_deleted ON noughts.groups USING btree (code) WHERE (is_deleted = 1);
CREATE INDEX members_by_player ON noughts.members USING btree (player);
CREATE INDEX notices_by_number ON noughts.notices USING btree (number);
CREATE INDEX pairings_under_way ON noughts.pairings USING btree (event) WHERE (is_done = 0);
CREATE INDEX players_by_kept_until ON noughts.players USING btree (kept_until) WHERE (kept_until IS NOT NULL);
CREATE INDEX ratings_by_player ON noughts.ratings USING btree (player);
CREATE INDEX rooms_by_seeking ON noughts.rooms USING btree (seeking, id) WHERE (seeking IS NOT NULL);
CREATE INDEX rooms_due_at_idx ON noughts.rooms USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX rooms_o_id_idx ON noughts.rooms USING btree (o, id);
CREATE INDEX rooms_x_id_idx ON noughts.rooms USING btree (x, id);
CREATE INDEX subscriptions_by_player ON noughts.subscriptions USING btree (player);
CREATE INDEX tokens_by_player ON noughts.tokens USING btree (player);
