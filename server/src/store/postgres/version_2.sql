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

-- A player's totals for one game are the row whose opponent is '/' and the game's id. A damaged game is left out.
CREATE FUNCTION json_or_null(record text) RETURNS jsonb LANGUAGE plpgsql AS $$
    BEGIN RETURN record::jsonb; EXCEPTION WHEN data_exception THEN RETURN NULL; END $$;
INSERT INTO tallies
SELECT game #>> ARRAY['players', seat, 'id'], '/' || (game ->> 'variant'), NULL,
       count(*) FILTER (WHERE winner = seat), count(*) FILTER (WHERE winner <> seat), count(*) FILTER (WHERE winner IS NULL)
FROM games, json_or_null(record) AS game, LATERAL (SELECT game #>> '{result,winner}' AS winner) AS result,
     (VALUES ('x'), ('o')) AS seats (seat)
WHERE game #>> '{players,x,id}' <> game #>> '{players,o,id}' AND game ? 'variant' GROUP BY 1, 2;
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
