-- Format version 2.

ALTER TABLE rooms RENAME COLUMN played TO saw_a_move;
-- On the service clock. Each timed game is looked at once, which stores its real deadline.
ALTER TABLE rooms ADD COLUMN due_at INTEGER;
CREATE INDEX rooms_by_due_at ON rooms (due_at) WHERE due_at IS NOT NULL;
UPDATE rooms SET due_at = 0 WHERE saw_a_move AND NOT is_over AND document LIKE '%"left_ms"%';
ALTER TABLE service_clock DROP COLUMN horizon;

-- Set while a server has the file open, so that a copy taken without its log can be told.
CREATE TABLE usage (in_use INTEGER NOT NULL) STRICT;
INSERT INTO usage VALUES (0);

-- A player's totals for one game are the row whose opponent is '/' and the game's id, and their totals against a
-- computer at it are the row where '/' and the computer's id follow.
INSERT INTO tallies
WITH results AS MATERIALIZED (
    SELECT record ->> '$.players.x.id' AS x, record ->> '$.players.o.id' AS o, record ->> '$.variant' AS variant,
           record ->> '$.result.winner' AS winner
    FROM games WHERE json_valid(record)
)
SELECT iif(seat = 'x', x, o), '/' || variant || iif(by_level, '/' || o, ''), NULL,
       sum(winner IS seat), sum(winner IS other), sum(winner IS NULL)
FROM results, (SELECT 'x' AS seat, 'o' AS other, 0 AS by_level UNION SELECT 'o', 'x', 0 UNION SELECT 'x', 'o', 1)
WHERE x <> o AND variant IS NOT NULL AND (NOT by_level OR o LIKE 'computer-%') GROUP BY 1, 2;

-- A linked device's token has its player, and a revoked one has none. Tokens appear only as hashes.
CREATE TABLE tokens (id TEXT PRIMARY KEY, player TEXT) STRICT;
CREATE INDEX tokens_by_player ON tokens (player);
CREATE TABLE link_codes (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, name TEXT NOT NULL, expires_at INTEGER NOT NULL) STRICT;
CREATE TABLE bans (player TEXT PRIMARY KEY) STRICT;
-- Erasures that may be unfinished, so that a crash doesn't leave one half done.
CREATE TABLE erasures (player TEXT PRIMARY KEY, alias TEXT NOT NULL, began_at INTEGER NOT NULL) STRICT;

-- What running servers poll for: tokens that stopped working, and rooms that an operator changed.
CREATE TABLE notices (number INTEGER NOT NULL, token TEXT, room TEXT) STRICT;
CREATE INDEX notices_by_number ON notices (number);
CREATE TABLE notice_counter (number INTEGER NOT NULL) STRICT;
INSERT INTO notice_counter VALUES (0);

-- The game and clock that a connected seeker waits for.
ALTER TABLE rooms ADD COLUMN seeking TEXT;
CREATE INDEX rooms_by_seeking ON rooms (seeking, id) WHERE seeking IS NOT NULL;

-- An event is a head, and a row for each entrant and pairing. `seq` in the head is its compare-and-set.
-- `code` is null once it has lapsed, and `idle_since` is set while it may.
CREATE TABLE events (
    id TEXT PRIMARY KEY, code TEXT UNIQUE, seq INTEGER NOT NULL, organiser TEXT NOT NULL, is_finished INTEGER NOT NULL,
    due_at INTEGER, idle_since INTEGER, document TEXT NOT NULL) STRICT;
CREATE INDEX events_by_organiser ON events (organiser);
CREATE INDEX events_by_due_at ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_by_idle_since ON events (idle_since) WHERE idle_since IS NOT NULL;
CREATE TABLE entrants (
    event TEXT NOT NULL, number INTEGER NOT NULL, seq INTEGER NOT NULL, player TEXT NOT NULL, is_removed INTEGER NOT NULL,
    document TEXT NOT NULL, PRIMARY KEY (event, number)) STRICT;
CREATE INDEX entrants_by_player ON entrants (player);
CREATE TABLE pairings (
    event TEXT NOT NULL, number INTEGER NOT NULL, round INTEGER, x INTEGER NOT NULL, o INTEGER, is_done INTEGER NOT NULL,
    document TEXT NOT NULL, PRIMARY KEY (event, number)) STRICT;
CREATE INDEX pairings_under_way ON pairings (event) WHERE is_done = 0;
-- What a pairing's room has to tell its event. It is written with the room, and deleted with the event's counting of it.
-- Each is a new row, so a room never waits for a lock that an event holds.
CREATE TABLE reports (
    event TEXT NOT NULL, pairing INTEGER NOT NULL, progress INTEGER NOT NULL, report TEXT NOT NULL,
    PRIMARY KEY (event, pairing, progress)) STRICT;
