-- Format version 3. An event's documents are brought up to date when it is next read.

-- Every write of version 2 names one of these columns, so a node of that version that is still running stores nothing.
ALTER TABLE rooms RENAME COLUMN document_seq TO snapshot_seq;
ALTER TABLE service_clock RENAME COLUMN held_until TO stopped_until;

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;

-- Every code that is in use, and whether it leads to a room, an event or a group.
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

-- A player's key, of which only the hash is kept. `number` orders a player's linked devices, from the oldest.
CREATE TABLE player_keys (player text PRIMARY KEY, hash text NOT NULL UNIQUE);
ALTER TABLE tokens ADD COLUMN number bigint NOT NULL DEFAULT 0;

-- `tag` lets a request that is sent again find the group that it made. `periods` counts the events that were rated.
-- A group is first marked as deleted, and its row goes only once everything that it owns has gone.
CREATE TABLE groups (
    code text PRIMARY KEY, name text NOT NULL, organiser text NOT NULL, tag text NOT NULL, is_closed bigint NOT NULL,
    is_deleted bigint NOT NULL, used_at bigint NOT NULL, periods bigint NOT NULL);
CREATE INDEX groups_by_organiser ON groups (organiser);
CREATE INDEX groups_by_used_at ON groups (used_at);
CREATE INDEX groups_deleted ON groups (code) WHERE is_deleted = 1;
CREATE TABLE members (
    group_code text NOT NULL, player text NOT NULL, number bigint NOT NULL, is_made bigint NOT NULL,
    PRIMARY KEY (group_code, player));
CREATE INDEX members_by_player ON members (player);
-- `period` is null until the event has finished and been rated.
CREATE TABLE group_events (event text PRIMARY KEY, group_code text NOT NULL, period bigint);
CREATE INDEX group_events_by_group ON group_events (group_code, event);
CREATE INDEX group_events_unrated ON group_events (group_code) WHERE period IS NULL;
CREATE TABLE ratings (
    group_code text NOT NULL, variant text NOT NULL, player text NOT NULL, document text NOT NULL,
    PRIMARY KEY (group_code, variant, player));
CREATE INDEX ratings_by_player ON ratings (player);
-- How each player did in each rated event.
CREATE TABLE group_results (
    group_code text NOT NULL, player text NOT NULL, period bigint NOT NULL, place bigint NOT NULL, points bigint NOT NULL,
    PRIMARY KEY (player, group_code, period));
CREATE INDEX group_results_by_place ON group_results (group_code, period, place);
-- A challenge stands for as long as its challenger waits alone in that room.
CREATE TABLE challenges (
    player text NOT NULL, challenger text NOT NULL, room bigint NOT NULL, PRIMARY KEY (player, challenger));

-- Where each device that has asked for it takes Web Push messages. `token` is the hash of that device's token.
CREATE TABLE subscriptions (token text PRIMARY KEY, player text NOT NULL, document text NOT NULL);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
-- What the server itself must keep, such as the key that signs those messages.
CREATE TABLE secrets (name text PRIMARY KEY, value text NOT NULL);
