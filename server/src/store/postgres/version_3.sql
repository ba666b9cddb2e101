-- Format version 3. An event's documents are brought up to date when it is next read.

-- Every write of version 2 names one of these columns, so a node of that version that is still running stores nothing.
ALTER TABLE rooms RENAME COLUMN document_seq TO snapshot_seq;
ALTER TABLE service_clock RENAME COLUMN held_until TO stopped_until;

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;
