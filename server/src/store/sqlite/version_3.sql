-- Format version 3. An event's documents are brought up to date when it is next read.

CREATE INDEX events_running ON events (id) WHERE is_finished = 0 AND idle_since IS NULL;
