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
CREATE TABLE noughts.imported_rooms (
    id bigint NOT NULL
);
CREATE TABLE noughts.link_codes (
    player text NOT NULL,
    hash text NOT NULL,
    name text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE noughts.nodes (
    id bigint NOT NULL,
    service bigint NOT NULL,
    unix bigint NOT NULL
);
CREATE TABLE noughts.notice_counter (
    number bigint NOT NULL
);
CREATE TABLE noughts.notices (
    number bigint NOT NULL,
    token text,
    room text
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
    document_seq bigint NOT NULL,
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
CREATE TABLE noughts.service_clock (
    now bigint NOT NULL,
    unix bigint NOT NULL,
    held_until bigint NOT NULL
);
CREATE TABLE noughts.steps (
    room bigint NOT NULL,
    seq bigint NOT NULL,
    move text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE noughts.tallies (
    player text NOT NULL COLLATE pg_catalog."C",
    opponent text NOT NULL COLLATE pg_catalog."C",
    name text,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL
);
CREATE TABLE noughts.tokens (
    id text NOT NULL,
    player text
);
INSERT INTO noughts.bans VALUES ('91c5d68d8d10a3526396874a');
INSERT INTO noughts.entrants VALUES ('6b2f9d0e833fca978a812ae546f0daf6c58175ba', 0, 6, '3627b0bd1c5b5089681717f5', 0, '{"player":{"id":"3627b0bd1c5b5089681717f5","name":"Cy"},"paused":null,"is_removed":false,"knocked_out_in":null,"slot":0,"tally":{"wins":1,"losses":0,"draws":0},"byes":0,"has_moved":true,"starts":1,"opponents":[[1,2]],"pairing":null,"ready_at":5422,"following":[]}');
INSERT INTO noughts.entrants VALUES ('6b2f9d0e833fca978a812ae546f0daf6c58175ba', 1, 6, 'c9b5ced06806d38580112e35', 0, '{"player":{"id":"c9b5ced06806d38580112e35","name":"Di"},"paused":null,"is_removed":false,"knocked_out_in":1,"slot":1,"tally":{"wins":0,"losses":1,"draws":0},"byes":0,"has_moved":true,"starts":0,"opponents":[[0,0]],"pairing":null,"ready_at":5422,"following":[]}');
INSERT INTO noughts.entrants VALUES ('6b2f9d0ef06e76d0e12ab2a64a5c1bca9cb828ff', 0, 6, '8ed969effbef52cfe676cf78', 0, '{"player":{"id":"8ed969effbef52cfe676cf78","name":"Cy"},"paused":null,"is_removed":false,"knocked_out_in":null,"slot":null,"tally":{"wins":0,"losses":0,"draws":0},"byes":0,"has_moved":false,"starts":1,"opponents":[[1,0]],"pairing":1,"ready_at":2000,"following":[]}');
INSERT INTO noughts.entrants VALUES ('6b2f9d0ef06e76d0e12ab2a64a5c1bca9cb828ff', 1, 6, '2ae91e587fc8de298cf67a68', 0, '{"player":{"id":"2ae91e587fc8de298cf67a68","name":"Di"},"paused":"asked","is_removed":false,"knocked_out_in":null,"slot":null,"tally":{"wins":0,"losses":0,"draws":0},"byes":0,"has_moved":false,"starts":0,"opponents":[[0,0]],"pairing":1,"ready_at":2000,"following":[]}');
INSERT INTO noughts.erasures VALUES ('9edc49972672a79fd2d7259e', '06f348c1b2d0ddfc96a96962', 1798282510800);
INSERT INTO noughts.events VALUES ('6b2f9d0e833fca978a812ae546f0daf6c58175ba', 'VJXBSQ', 6, 'b76d901e4997e08128fba719', 1, NULL, 1798282510479, '{"code":"VJXBSQ","settings":{"format":"knockout","name":"Cup","variant":"infinite","clock":{"initial_ms":120000,"increment_ms":2000},"duration_ms":null,"rounds":1,"games":1,"pause_ms":5000,"show_up_ms":30000},"organiser":{"id":"b76d901e4997e08128fba719","name":"Teacher"},"stage":"finished","is_entry_closed":false,"round":1,"idle_since":1798282510479,"pairings_made":1}');
INSERT INTO noughts.events VALUES ('6b2f9d0ef06e76d0e12ab2a64a5c1bca9cb828ff', 'D374SF', 6, '2470dfd56e82360691ab9fd2', 0, NULL, NULL, '{"code":"D374SF","settings":{"format":"swiss","name":"Infinite Swiss","variant":"infinite","clock":{"initial_ms":10800000,"increment_ms":0},"duration_ms":null,"rounds":1,"games":1,"pause_ms":0,"show_up_ms":600000},"organiser":{"id":"2470dfd56e82360691ab9fd2","name":"Teacher"},"stage":"playing","is_entry_closed":false,"round":1,"idle_since":1798282510586,"pairings_made":1}');
INSERT INTO noughts.format VALUES (2);
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (1, '6b2f9d0eb262c105571abc1273c01baf', '{"id":"6b2f9d0eb262c105571abc1273c01baf","variant":"classic","first":"x","players":{"x":{"id":"c62693c99dc0b784ccebc089","name":"Ada"},"o":{"id":"626308c4a2b269c53355be40","name":"Bo"}},"moves":["b2","a1"],"result":{"winner":null,"reason":"agreed","line":[]},"started_at":"2026-12-26T10:55:10.311Z","ended_at":"2026-12-26T10:55:10.323Z","counted":true}');
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (2, '6b2f9d0ee532f1a785ceb30b93b9cbef', '{"id":"6b2f9d0ee532f1a785ceb30b93b9cbef","variant":"infinite","first":"x","players":{"x":{"id":"3627b0bd1c5b5089681717f5","name":"Cy"},"o":{"id":"c9b5ced06806d38580112e35","name":"Di"}},"moves":["a1","a2","b1","b2","c1"],"result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"started_at":"2026-12-26T10:55:10.366Z","ended_at":"2026-12-26T10:55:10.477Z","counted":true}');
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (3, '6b2f9d0e563af080ab0dc9436e309738', '{"id":"6b2f9d0e563af080ab0dc9436e309738","variant":"infinite","first":"x","players":{"x":{"id":"06f348c1b2d0ddfc96a96962","name":"Deleted player"},"o":{"id":"91c5d68d8d10a3526396874a","name":"Bo"}},"moves":["a1","a2","b1","b2","c1"],"result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"started_at":"2026-12-26T10:55:10.790Z","ended_at":"2026-12-26T10:55:10.798Z","counted":true}');
INSERT INTO noughts.imported_rooms VALUES (1885635881528869033);
INSERT INTO noughts.imported_rooms VALUES (1885635881589887174);
INSERT INTO noughts.imported_rooms VALUES (1885635881822567959);
INSERT INTO noughts.imported_rooms VALUES (1885635881936689573);
INSERT INTO noughts.imported_rooms VALUES (1885635882024755407);
INSERT INTO noughts.imported_rooms VALUES (1885635882032483344);
INSERT INTO noughts.notice_counter VALUES (0);
INSERT INTO noughts.pairings VALUES ('6b2f9d0e833fca978a812ae546f0daf6c58175ba', 1, 1, 0, 1, 1, '{"round":1,"x":0,"o":1,"room":"N478Z3","is_room_made":true,"lot":"x","goes_on":"x","report":{"games":[{"id":"6b2f9d0ee532f1a785ceb30b93b9cbef","first":"x","winner":"x","reason":"line"}],"has_moved":{"x":true,"o":true},"paused":{"x":null,"o":null},"is_done":true}}');
INSERT INTO noughts.pairings VALUES ('6b2f9d0ef06e76d0e12ab2a64a5c1bca9cb828ff', 1, 1, 0, 1, 0, '{"round":1,"x":0,"o":1,"room":"DGM8KK","is_room_made":true,"lot":"x","goes_on":null,"report":{"games":[],"has_moved":{"x":false,"o":false},"paused":{"x":null,"o":null},"is_done":false}}');
INSERT INTO noughts.player_games VALUES ('c62693c99dc0b784ccebc089', 1);
INSERT INTO noughts.player_games VALUES ('626308c4a2b269c53355be40', 1);
INSERT INTO noughts.player_games VALUES ('3627b0bd1c5b5089681717f5', 2);
INSERT INTO noughts.player_games VALUES ('c9b5ced06806d38580112e35', 2);
INSERT INTO noughts.player_games VALUES ('06f348c1b2d0ddfc96a96962', 3);
INSERT INTO noughts.player_games VALUES ('91c5d68d8d10a3526396874a', 3);
INSERT INTO noughts.rooms VALUES (1885635881528869033, 'HG7NT2', 15, 15, 'c62693c99dc0b784ccebc089', '626308c4a2b269c53355be40', false, true, 1798282512056, '{"code":"HG7NT2","seq":15,"computer":null,"seats":{"x":{"player":{"id":"c62693c99dc0b784ccebc089","name":"Ada"},"wins":0,"attachment":1,"presence":{"away":{"since":2000}},"first_hold":1,"key":7,"said":[{"phrase":"oops","seq":14},1798282510337]},"o":{"player":{"id":"626308c4a2b269c53355be40","name":"Bo"},"wins":0,"attachment":2,"presence":{"away":{"since":2000}},"first_hold":2}},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":true,"rounds_started":2,"phase":{"playing":{"game_id":"6b2f9d0ed104a612c1193a18462caadf","started_at":1798282510328}},"game":{"variant":"classic","first":"o","moves":"b2 a1"},"turn_started":279,"clock":{"control":{"initial_ms":10800000,"increment_ms":0},"left_ms":{"x":10799996,"o":10799999}},"offer":{"what":"draw","by":"x"},"takebacks":1}', 62000, NULL);
INSERT INTO noughts.rooms VALUES (1885635881589887174, 'N478Z3', 8, 8, '3627b0bd1c5b5089681717f5', 'c9b5ced06806d38580112e35', true, true, 1798282512056, '{"code":"N478Z3","seq":8,"computer":null,"seats":{"x":{"player":{"id":"3627b0bd1c5b5089681717f5","name":"Cy"},"wins":1,"attachment":2,"presence":{"away":{"since":2000}},"first_hold":0,"key":9},"o":{"player":{"id":"c9b5ced06806d38580112e35","name":"Di"},"wins":0,"attachment":3,"presence":{"away":{"since":2000}},"first_hold":0,"key":9}},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":true,"rounds_started":1,"phase":{"over":{"game_id":"6b2f9d0ee532f1a785ceb30b93b9cbef","result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"rematch":{"x":false,"o":false}}},"game":{"variant":"infinite","first":"x","moves":"a1 a2 b1 b2 c1"},"turn_started":420,"clock":{"control":{"initial_ms":120000,"increment_ms":2000},"left_ms":{"x":123997,"o":121997}},"pairing":{"event":"VJXBSQ","event_id":"6b2f9d0e833fca978a812ae546f0daf6c58175ba","number":1,"games":1,"decider_first":"x","pause_ms":5000,"show_up_ms":30000,"report":{"games":[{"id":"6b2f9d0ee532f1a785ceb30b93b9cbef","first":"x","winner":"x","reason":"line"}],"has_moved":{"x":true,"o":true},"paused":{"x":null,"o":null},"is_done":true}}}', NULL, NULL);
INSERT INTO noughts.rooms VALUES (1885635881822567959, 'DGM8KK', 5, 5, '8ed969effbef52cfe676cf78', '2ae91e587fc8de298cf67a68', false, true, 1798282512056, '{"code":"DGM8KK","seq":5,"computer":null,"seats":{"x":{"player":{"id":"8ed969effbef52cfe676cf78","name":"Cy"},"wins":0,"attachment":2,"presence":{"away":{"since":2000}},"first_hold":0,"key":9},"o":{"player":{"id":"2ae91e587fc8de298cf67a68","name":"Di"},"wins":0,"attachment":3,"presence":{"away":{"since":2000}},"first_hold":0,"key":9}},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":true,"rounds_started":1,"phase":{"playing":{"game_id":"6b2f9d0e37a88dd5b3f75459e31781c9","started_at":1798282510588}},"game":{"variant":"infinite","first":"x","moves":"a1 a2"},"turn_started":634,"clock":{"control":{"initial_ms":10800000,"increment_ms":0},"left_ms":{"x":10800000,"o":10800000}},"pairing":{"event":"D374SF","event_id":"6b2f9d0ef06e76d0e12ab2a64a5c1bca9cb828ff","number":1,"games":1,"decider_first":null,"pause_ms":0,"show_up_ms":600000,"report":{"games":[],"has_moved":{"x":false,"o":false},"paused":{"x":null,"o":null},"is_done":false}}}', 62000, NULL);
INSERT INTO noughts.rooms VALUES (1885635881936689573, 'HFTR5T', 1, 1, '1bcce265a60a15940b4a2fe7', 'computer-tricky', false, false, 1798282512056, '{"code":"HFTR5T","seq":1,"computer":"tricky","seats":{"x":{"player":{"id":"1bcce265a60a15940b4a2fe7","name":"Ed"},"wins":0,"attachment":1,"presence":{"away":{"since":2000}},"first_hold":1},"o":{"player":{"id":"computer-tricky","name":"Computer (tricky)"},"wins":0,"attachment":0,"presence":"computer","first_hold":0}},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":false,"rounds_started":1,"phase":{"playing":{"game_id":"6b2f9d0e21b308d24504a6e06f8ff373","started_at":1798282510697}},"game":{"variant":"infinite","first":"x","moves":"b2 a1"},"turn_started":640,"clock":null,"uncounted":true,"start_ply":2}', NULL, NULL);
INSERT INTO noughts.rooms VALUES (1885635882024755407, 'NW3SRD', 1, 1, '07d17fe9914b17767febcc33', NULL, false, false, 1798282512056, '{"code":"NW3SRD","seq":1,"computer":null,"seats":{"x":{"player":{"id":"07d17fe9914b17767febcc33","name":"Flo"},"wins":0,"attachment":1,"presence":{"away":{"since":2000}},"first_hold":1,"key":4},"o":null},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":false,"rounds_started":0,"phase":"waiting","game":{"variant":"cube","first":"x","moves":""},"turn_started":-1770,"clock":null,"seeking":true}', NULL, NULL);
INSERT INTO noughts.rooms VALUES (1885635882032483344, '5RJXNW', 8, 8, NULL, '91c5d68d8d10a3526396874a', true, true, 1798282512056, '{"code":"5RJXNW","seq":8,"computer":null,"seats":{"x":null,"o":{"player":{"id":"91c5d68d8d10a3526396874a","name":"Bo"},"wins":0,"attachment":2,"presence":{"away":{"since":2000}},"first_hold":2}},"watchers":[],"vacant_since":1798282512056,"ever_saw_a_move":true,"rounds_started":1,"phase":{"over":{"game_id":"6b2f9d0e563af080ab0dc9436e309738","result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"rematch":{"x":false,"o":false}}},"game":{"variant":"infinite","first":"x","moves":"a1 a2 b1 b2 c1"},"turn_started":741,"clock":null}', NULL, NULL);
INSERT INTO noughts.service_clock VALUES (2000, 1798282512059, 0);
INSERT INTO noughts.tallies VALUES ('06f348c1b2d0ddfc96a96962', '', 'Deleted player', 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('06f348c1b2d0ddfc96a96962', '/infinite', NULL, 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('06f348c1b2d0ddfc96a96962', '91c5d68d8d10a3526396874a', NULL, 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('3627b0bd1c5b5089681717f5', '', 'Cy', 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('3627b0bd1c5b5089681717f5', '/infinite', NULL, 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('3627b0bd1c5b5089681717f5', 'c9b5ced06806d38580112e35', NULL, 1, 0, 0);
INSERT INTO noughts.tallies VALUES ('626308c4a2b269c53355be40', '', 'Bo', 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('626308c4a2b269c53355be40', '/classic', NULL, 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('626308c4a2b269c53355be40', 'c62693c99dc0b784ccebc089', NULL, 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('91c5d68d8d10a3526396874a', '', 'Bo', 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('91c5d68d8d10a3526396874a', '/infinite', NULL, 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('91c5d68d8d10a3526396874a', '06f348c1b2d0ddfc96a96962', NULL, 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('c62693c99dc0b784ccebc089', '', 'Ada', 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('c62693c99dc0b784ccebc089', '/classic', NULL, 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('c62693c99dc0b784ccebc089', '626308c4a2b269c53355be40', NULL, 0, 0, 1);
INSERT INTO noughts.tallies VALUES ('c9b5ced06806d38580112e35', '', 'Di', 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('c9b5ced06806d38580112e35', '/infinite', NULL, 0, 1, 0);
INSERT INTO noughts.tallies VALUES ('c9b5ced06806d38580112e35', '3627b0bd1c5b5089681717f5', NULL, 0, 1, 0);
INSERT INTO noughts.tokens VALUES ('2724645cd93861f4355f5cd6', 'c62693c99dc0b784ccebc089');
INSERT INTO noughts.tokens VALUES ('9edc49972672a79fd2d7259e', NULL);
INSERT INTO noughts.tokens VALUES ('f475564e9e1086981d409552', NULL);
SELECT pg_catalog.setval('noughts.games_number_seq', 3, true);
ALTER TABLE ONLY noughts.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (player);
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
ALTER TABLE ONLY noughts.imported_rooms
    ADD CONSTRAINT imported_rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.link_codes
    ADD CONSTRAINT link_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY noughts.link_codes
    ADD CONSTRAINT link_codes_pkey PRIMARY KEY (player);
ALTER TABLE ONLY noughts.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (event, number);
ALTER TABLE ONLY noughts.player_games
    ADD CONSTRAINT player_games_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY noughts.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (event, pairing, progress);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY noughts.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, opponent);
ALTER TABLE ONLY noughts.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);
CREATE INDEX entrants_by_player ON noughts.entrants USING btree (player);
CREATE INDEX events_by_due_at ON noughts.events USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX events_by_idle_since ON noughts.events USING btree (idle_since) WHERE (idle_since IS NOT NULL);
CREATE INDEX events_by_organiser ON noughts.events USING btree (organiser);
CREATE INDEX notices_by_number ON noughts.notices USING btree (number);
CREATE INDEX pairings_under_way ON noughts.pairings USING btree (event) WHERE (is_done = 0);
CREATE INDEX rooms_by_seeking ON noughts.rooms USING btree (seeking, id) WHERE (seeking IS NOT NULL);
CREATE INDEX rooms_due_at_idx ON noughts.rooms USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX rooms_o_id_idx ON noughts.rooms USING btree (o, id);
CREATE INDEX rooms_x_id_idx ON noughts.rooms USING btree (x, id);
CREATE INDEX tokens_by_player ON noughts.tokens USING btree (player);
