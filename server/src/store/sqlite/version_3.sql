-- Format version 3. An event's documents are brought up to date when it is next read.

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;

-- Every code that is in use, and whether it leads to a room, an event or a group.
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

-- A player's key, of which only the hash is kept. `number` orders a player's linked devices, from the oldest.
CREATE TABLE player_keys (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE) STRICT, WITHOUT ROWID;
ALTER TABLE tokens ADD COLUMN number INTEGER NOT NULL DEFAULT 0;

-- `tag` lets a request that is sent again find the group that it made. `periods` counts the events that were rated.
-- A group is first marked as deleted, and its row goes only once everything that it owns has gone.
CREATE TABLE groups (
    code TEXT PRIMARY KEY, name TEXT NOT NULL, organiser TEXT NOT NULL, tag TEXT NOT NULL, is_closed INTEGER NOT NULL,
    is_deleted INTEGER NOT NULL, used_at INTEGER NOT NULL, periods INTEGER NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX groups_by_organiser ON groups (organiser);
CREATE INDEX groups_by_used_at ON groups (used_at);
CREATE INDEX groups_deleted ON groups (code) WHERE is_deleted = 1;
CREATE TABLE members (
    group_code TEXT NOT NULL, player TEXT NOT NULL, number INTEGER NOT NULL, is_made INTEGER NOT NULL,
    PRIMARY KEY (group_code, player)) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);
-- `period` is null until the event has finished and been rated.
CREATE TABLE group_events (event TEXT PRIMARY KEY, group_code TEXT NOT NULL, period INTEGER) STRICT, WITHOUT ROWID;
CREATE INDEX group_events_by_group ON group_events (group_code, event);
CREATE INDEX group_events_unrated ON group_events (group_code) WHERE period IS NULL;
CREATE TABLE ratings (
    group_code TEXT NOT NULL, variant TEXT NOT NULL, player TEXT NOT NULL, document TEXT NOT NULL,
    PRIMARY KEY (group_code, variant, player)) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player);
-- How each player did in each rated event.
CREATE TABLE group_results (
    group_code TEXT NOT NULL, player TEXT NOT NULL, period INTEGER NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL,
    PRIMARY KEY (player, group_code, period)) STRICT, WITHOUT ROWID;
CREATE INDEX group_results_by_place ON group_results (group_code, period, place);
-- A challenge stands for as long as its challenger waits alone in that room.
CREATE TABLE challenges (
    player TEXT NOT NULL, challenger TEXT NOT NULL, room INTEGER NOT NULL, PRIMARY KEY (player, challenger)) STRICT, WITHOUT ROWID;

-- Where each device that has asked for it takes Web Push messages. `token` is the hash of that device's token.
CREATE TABLE subscriptions (token TEXT PRIMARY KEY, player TEXT NOT NULL, document TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE INDEX subscriptions_by_player ON subscriptions (player);
-- What the server itself must keep, such as the key that signs those messages.
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
