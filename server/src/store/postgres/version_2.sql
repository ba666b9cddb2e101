-- Format version 2.

-- Every write of version 1 names `played` or `horizon`, so a node of that version that is still running stores nothing.
ALTER TABLE rooms RENAME COLUMN played TO saw_a_move;
ALTER TABLE service_clock RENAME COLUMN horizon TO held_until; -- by the wall clock
UPDATE service_clock SET held_until = 0;

-- On the service clock. Each timed game is looked at once, which stores its real deadline.
ALTER TABLE rooms ADD COLUMN due_at bigint;
CREATE INDEX ON rooms (due_at) WHERE due_at IS NOT NULL;
UPDATE rooms SET due_at = 0 WHERE saw_a_move AND NOT is_over AND document LIKE '%"left_ms"%';

-- So that an opponent's id compares with a player's.
ALTER TABLE tallies ALTER COLUMN player TYPE text COLLATE "C";

-- A player's totals for one game are the row whose opponent is '/' and the game's id, and their totals against a
-- computer at it are the row where '/' and the computer's id follow. A damaged game is left out.
CREATE FUNCTION json_or_null(record text) RETURNS jsonb LANGUAGE plpgsql AS $$
    BEGIN RETURN record::jsonb; EXCEPTION WHEN data_exception THEN RETURN NULL; END $$;
INSERT INTO tallies
SELECT game #>> ARRAY['players', seat, 'id'], '/' || (game ->> 'variant') || CASE WHEN by_level THEN '/' || o ELSE '' END, NULL,
       count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner <> seat), count(*) FILTER (WHERE winner IS NULL)
FROM games, json_or_null(record) AS game,
     LATERAL (SELECT game #>> '{result,winner}' AS winner, game #>> '{players,o,id}' AS o) AS result,
     (VALUES ('x', false), ('o', false), ('x', true)) AS seats (seat, by_level)
WHERE game #>> '{players,x,id}' <> o AND game ? 'variant' AND (NOT by_level OR o LIKE 'computer-%') GROUP BY 1, 2;
DROP FUNCTION json_or_null;

-- A linked device's token has its player, and a revoked one has none. Tokens appear only as hashes.
CREATE TABLE tokens (id text PRIMARY KEY, player text);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE TABLE link_codes (player text PRIMARY KEY, hash text NOT NULL UNIQUE, name text NOT NULL, expires_at bigint NOT NULL);
CREATE TABLE bans (player text PRIMARY KEY);
-- Erasures that may be unfinished, so that a crash doesn't leave one half done.
CREATE TABLE erasures (player text PRIMARY KEY, alias text NOT NULL, began_at bigint NOT NULL);

-- What running servers poll for: tokens that stopped working, and rooms that an operator changed.
CREATE TABLE notices (number bigint NOT NULL, token text, room text);
CREATE INDEX notices_by_number ON notices (number);
CREATE TABLE notice_counter (number bigint NOT NULL);
INSERT INTO notice_counter VALUES (0);

-- The game and clock that a connected seeker waits for.
ALTER TABLE rooms ADD COLUMN seeking text;
CREATE INDEX rooms_by_seeking ON rooms (seeking, id) WHERE seeking IS NOT NULL;

-- An event is a head, and a row for each entrant and pairing. `seq` in the head is its compare-and-set.
-- `code` is null once it has lapsed, and `idle_since` is set while it may.
CREATE TABLE events (
    id text PRIMARY KEY, code text UNIQUE, seq bigint NOT NULL, organiser text NOT NULL, is_finished bigint NOT NULL,
    due_at bigint, idle_since bigint, document text NOT NULL);
CREATE INDEX events_by_organiser ON events (organiser);
CREATE INDEX events_by_due_at ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_by_idle_since ON events (idle_since) WHERE idle_since IS NOT NULL;
CREATE TABLE entrants (
    event text NOT NULL, number bigint NOT NULL, seq bigint NOT NULL, player text NOT NULL, is_removed bigint NOT NULL,
    document text NOT NULL, PRIMARY KEY (event, number));
CREATE INDEX entrants_by_player ON entrants (player);
CREATE TABLE pairings (
    event text NOT NULL, number bigint NOT NULL, round bigint, x bigint NOT NULL, o bigint, is_done bigint NOT NULL,
    document text NOT NULL, PRIMARY KEY (event, number));
CREATE INDEX pairings_under_way ON pairings (event) WHERE is_done = 0;
-- What a pairing's room has to tell its event. It is written with the room, and deleted with the event's counting of it.
-- Each is a new row, so a room never waits for a lock that an event holds.
CREATE TABLE reports (
    event text NOT NULL, pairing bigint NOT NULL, progress bigint NOT NULL, report text NOT NULL,
    PRIMARY KEY (event, pairing, progress));
