-- Format version 1.

CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    seq        INTEGER NOT NULL, -- of the document; later changes are in `steps` and `journal`
    x          TEXT,
    o          TEXT,
    is_over    INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    idle_since INTEGER NOT NULL,
    document   TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_x ON rooms (x);
CREATE INDEX rooms_by_o ON rooms (o);

-- The newest moves of all rooms, in order of arrival and without an index, so that a commit of many moves
-- touches one page. It is folded into `steps` when it grows long.
CREATE TABLE journal (
    room INTEGER NOT NULL,
    seq  INTEGER NOT NULL,
    move TEXT NOT NULL,
    at   INTEGER NOT NULL
) STRICT;

CREATE TABLE steps (
    room INTEGER NOT NULL,
    seq  INTEGER NOT NULL,
    move TEXT NOT NULL,
    at   INTEGER NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
) STRICT;

CREATE TABLE player_games (
    player TEXT NOT NULL,
    game   INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

-- A player's totals and name are the row whose opponent is '', on the same page as their head-to-head rows.
CREATE TABLE tallies (
    player   TEXT NOT NULL,
    opponent TEXT NOT NULL,
    name     TEXT,
    wins     INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)
) STRICT, WITHOUT ROWID;

CREATE TABLE service_clock (
    now     INTEGER NOT NULL,
    unix    INTEGER NOT NULL,
    horizon INTEGER NOT NULL
) STRICT;
INSERT INTO service_clock VALUES (0, 0, 0);
