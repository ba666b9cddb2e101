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
CREATE TABLE noughts.nodes (
    id bigint NOT NULL,
    service bigint NOT NULL,
    unix bigint NOT NULL
);
CREATE TABLE noughts.player_games (
    player text NOT NULL,
    game bigint NOT NULL
);
CREATE TABLE noughts.rooms (
    id bigint NOT NULL,
    code text NOT NULL,
    seq bigint NOT NULL,
    document_seq bigint NOT NULL,
    x text,
    o text,
    is_over boolean NOT NULL,
    played boolean NOT NULL,
    idle_since bigint NOT NULL,
    document text NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE noughts.service_clock (
    now bigint NOT NULL,
    unix bigint NOT NULL,
    horizon bigint NOT NULL
);
CREATE TABLE noughts.steps (
    room bigint NOT NULL,
    seq bigint NOT NULL,
    move text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE noughts.tallies (
    player text NOT NULL,
    opponent text NOT NULL COLLATE pg_catalog."C",
    name text,
    wins bigint NOT NULL,
    losses bigint NOT NULL,
    draws bigint NOT NULL
);
INSERT INTO noughts.format VALUES (1);
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (1, '6b2e72ada8acc51f738d1723c7a93587', '{"id":"6b2e72ada8acc51f738d1723c7a93587","variant":"renju","first":"x","players":{"x":{"id":"7ff7a39300e4da791c8e02bc","name":"Ada"},"o":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"}},"moves":["h8","a1","h9","pass","h10","a3","h11","a5","h12"],"result":{"winner":"x","reason":"line","line":["h8","h9","h10","h11","h12"]},"started_at":"2026-12-25T13:42:05.048Z","ended_at":"2026-12-25T13:42:05.056Z"}');
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (2, '6b2e72ad9e383b371c86049c8453d876', '{"id":"6b2e72ad9e383b371c86049c8453d876","variant":"cube","first":"x","players":{"x":{"id":"7ff7a39300e4da791c8e02bc","name":"Ada"},"o":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"}},"moves":["2b2","1a1"],"result":{"winner":"o","reason":"resign","line":[]},"started_at":"2026-12-25T13:42:05.058Z","ended_at":"2026-12-25T13:42:05.061Z"}');
INSERT INTO noughts.games OVERRIDING SYSTEM VALUE VALUES (3, '6b2e72ad6a2feebfe1a8124d72eb0a9c', '{"id":"6b2e72ad6a2feebfe1a8124d72eb0a9c","variant":"infinite","first":"x","players":{"x":{"id":"7ff7a39300e4da791c8e02bc","name":"Ada"},"o":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"}},"moves":["a1","a2","b1","b2","c1"],"result":{"winner":"x","reason":"line","line":["a1","b1","c1"]},"started_at":"2026-12-25T13:42:05.416Z","ended_at":"2026-12-25T13:42:05.423Z"}');
INSERT INTO noughts.imported_rooms VALUES (1885555785777702519);
INSERT INTO noughts.imported_rooms VALUES (1885555785788982423);
INSERT INTO noughts.imported_rooms VALUES (1885555785792156075);
INSERT INTO noughts.imported_rooms VALUES (1885555786163488551);
INSERT INTO noughts.nodes VALUES (0, 2000, 1798206127067);
INSERT INTO noughts.player_games VALUES ('7ff7a39300e4da791c8e02bc', 1);
INSERT INTO noughts.player_games VALUES ('8bbdf536da23d42fbab7973c', 1);
INSERT INTO noughts.player_games VALUES ('7ff7a39300e4da791c8e02bc', 2);
INSERT INTO noughts.player_games VALUES ('8bbdf536da23d42fbab7973c', 2);
INSERT INTO noughts.player_games VALUES ('7ff7a39300e4da791c8e02bc', 3);
INSERT INTO noughts.player_games VALUES ('8bbdf536da23d42fbab7973c', 3);
INSERT INTO noughts.rooms VALUES (1885555785777702519, '26BBTB', 14, 14, '7ff7a39300e4da791c8e02bc', '8bbdf536da23d42fbab7973c', true, true, 1798206125059, '{"id":1885555785777702519,"code":"26BBTB","seq":14,"computer":null,"seats":{"x":{"player":{"id":"7ff7a39300e4da791c8e02bc","name":"Ada"},"wins":1,"attachment":1,"presence":{"away":{"since":-7}}},"o":{"player":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"},"wins":0,"attachment":2,"presence":{"away":{"since":-7}}}},"watchers":[],"vacant_since":1798206125059,"ever_saw_a_move":true,"rounds_started":1,"phase":{"over":{"game_id":"6b2e72ada8acc51f738d1723c7a93587","result":{"winner":"x","reason":"line","line":["h8","h9","h10","h11","h12"]},"rematch":{"x":false,"o":true}}},"game":{"variant":"renju","first":"x","moves":"h8 a1 h9 pass h10 a3 h11 a5 h12"},"turn_started":-9,"clock":{"control":{"initial_ms":300000,"increment_ms":3000},"left_ms":{"x":311996,"o":308998}}}');
INSERT INTO noughts.rooms VALUES (1885555785788982423, 'VJX755', 6, 6, NULL, '8bbdf536da23d42fbab7973c', true, true, 1798206125061, '{"id":1885555785788982423,"code":"VJX755","seq":6,"computer":null,"seats":{"x":null,"o":{"player":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"},"wins":1,"attachment":2,"presence":{"away":{"since":-4}}}},"watchers":[],"vacant_since":1798206125061,"ever_saw_a_move":true,"rounds_started":1,"phase":{"over":{"game_id":"6b2e72ad9e383b371c86049c8453d876","result":{"winner":"o","reason":"resign","line":[]},"rematch":{"x":false,"o":false}}},"game":{"variant":"cube","first":"x","moves":"2b2 1a1"},"turn_started":-6,"clock":null}');
INSERT INTO noughts.rooms VALUES (1885555785792156075, '5GK4ZF', 4, 4, '8bbdf536da23d42fbab7973c', 'computer-hard', false, true, 1798206125417, '{"id":1885555785792156075,"code":"5GK4ZF","seq":4,"computer":"hard","seats":{"x":{"player":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"},"wins":0,"attachment":1,"presence":{"away":{"since":351}}},"o":{"player":{"id":"computer-hard","name":"Computer (hard)"},"wins":0,"attachment":0,"presence":"computer"}},"watchers":[],"vacant_since":1798206125417,"ever_saw_a_move":true,"rounds_started":1,"phase":{"playing":{"game_id":"6b2e72adafa0c47082345da068393a03","started_at":1798206125061}},"game":{"variant":"crazy","first":"x","moves":"b2=o b3=o"},"turn_started":348,"clock":null}');
INSERT INTO noughts.rooms VALUES (1885555786163488551, 'MJX2DN', 33, 33, '7ff7a39300e4da791c8e02bc', '8bbdf536da23d42fbab7973c', false, true, 1798206127065, '{"id":1885555786163488551,"code":"MJX2DN","seq":33,"computer":null,"seats":{"x":{"player":{"id":"7ff7a39300e4da791c8e02bc","name":"Ada"},"wins":1,"attachment":1,"presence":{"away":{"since":2000}}},"o":{"player":{"id":"8bbdf536da23d42fbab7973c","name":"Bø"},"wins":0,"attachment":2,"presence":{"away":{"since":2000}}}},"watchers":[],"vacant_since":1798206127065,"ever_saw_a_move":true,"rounds_started":2,"phase":{"playing":{"game_id":"6b2e72adf20ab3629e48ddbd476c0124","started_at":1798206125425}},"game":{"variant":"infinite","first":"o","moves":"c1 a3 b2 b1 b3 c2 a2 c1 c3 a1 b2 b3 c2 b1 c1 a3 a1 c3 a2 c2 b3 b1 b2"},"turn_started":378,"clock":null}');
INSERT INTO noughts.service_clock VALUES (2000, 1798206127067, 0);
INSERT INTO noughts.tallies VALUES ('7ff7a39300e4da791c8e02bc', '', 'Ada', 2, 1, 0);
INSERT INTO noughts.tallies VALUES ('7ff7a39300e4da791c8e02bc', '8bbdf536da23d42fbab7973c', NULL, 2, 1, 0);
INSERT INTO noughts.tallies VALUES ('8bbdf536da23d42fbab7973c', '', 'Bø', 1, 2, 0);
INSERT INTO noughts.tallies VALUES ('8bbdf536da23d42fbab7973c', '7ff7a39300e4da791c8e02bc', NULL, 1, 2, 0);
SELECT pg_catalog.setval('noughts.games_number_seq', 3, true);
ALTER TABLE ONLY noughts.games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY noughts.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY noughts.imported_rooms
    ADD CONSTRAINT imported_rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.player_games
    ADD CONSTRAINT player_games_pkey PRIMARY KEY (player, game);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY noughts.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY noughts.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY noughts.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (player, opponent);
CREATE INDEX rooms_o_id_idx ON noughts.rooms USING btree (o, id);
CREATE INDEX rooms_x_id_idx ON noughts.rooms USING btree (x, id);
