-- Format version 3. An event's documents are brought up to date when it is next read.

-- Every write of version 2 names one of these columns, so a node of that version that is still running stores nothing.
ALTER TABLE rooms RENAME COLUMN document_seq TO snapshot_seq;
ALTER TABLE service_clock RENAME COLUMN held_until TO stopped_until;

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;

-- Every code that is in use, and whether it leads to a room or an event.
CREATE TABLE codes (code text PRIMARY KEY, kind text NOT NULL);
INSERT INTO codes SELECT code, 'room' FROM rooms;
INSERT INTO codes SELECT code, 'event' FROM events WHERE code IS NOT NULL ON CONFLICT DO NOTHING;

-- `kept_until` is null for a name that is kept for good.
CREATE TABLE players (id text COLLATE "C" PRIMARY KEY, name text NOT NULL, kept_until bigint);
CREATE INDEX players_by_kept_until ON players (kept_until) WHERE kept_until IS NOT NULL;
INSERT INTO players SELECT player, name, NULL FROM tallies
WHERE opponent = '' AND name IS NOT NULL AND player NOT LIKE 'computer-%';
INSERT INTO players SELECT player, name, NULL FROM link_codes WHERE true ON CONFLICT DO NOTHING;
ALTER TABLE tallies DROP COLUMN name;
ALTER TABLE link_codes DROP COLUMN name;

-- What running servers poll for: a token that has stopped working, or a room or an event that an operator has changed.
DROP TABLE notices;
DROP TABLE notice_counter;
CREATE TABLE notices (number bigint NOT NULL, kind text NOT NULL, key text NOT NULL);
CREATE INDEX notices_by_number ON notices (number);

-- The moves made since each room's snapshot, under the name that SQLite needs for them.
CREATE VIEW moves AS SELECT * FROM steps;
