-- Format version 3. An event's documents are brought up to date when it is next read.

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;

-- Every code that is in use, and whether it leads to a room or an event.
CREATE TABLE codes (code TEXT PRIMARY KEY, kind TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO codes SELECT code, 'room' FROM rooms;
INSERT INTO codes SELECT code, 'event' FROM events WHERE code IS NOT NULL ON CONFLICT DO NOTHING;

-- `kept_until` is null for a name that is kept for good.
CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, kept_until INTEGER) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_kept_until ON players (kept_until) WHERE kept_until IS NOT NULL;
INSERT INTO players SELECT player, name, NULL FROM tallies
WHERE opponent = '' AND name IS NOT NULL AND player NOT LIKE 'computer-%';
INSERT INTO players SELECT player, name, NULL FROM link_codes WHERE true ON CONFLICT DO NOTHING;
ALTER TABLE tallies DROP COLUMN name;
ALTER TABLE link_codes DROP COLUMN name;

-- What running servers poll for: a token that has stopped working, or a room or an event that an operator has changed.
DROP TABLE notices;
DROP TABLE notice_counter;
CREATE TABLE notices (number INTEGER NOT NULL, kind TEXT NOT NULL, key TEXT NOT NULL) STRICT;
CREATE INDEX notices_by_number ON notices (number);

-- The moves made since each room's snapshot, wherever they are kept.
CREATE VIEW moves AS SELECT * FROM steps UNION ALL SELECT * FROM journal;
