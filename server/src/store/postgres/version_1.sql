-- Format version 1.

CREATE TABLE noughts.rooms (
    id           bigint PRIMARY KEY,
    code         text NOT NULL UNIQUE,
    seq          bigint NOT NULL, -- of the newest change
    document_seq bigint NOT NULL,
    x            text,
    o            text,
    is_over      boolean NOT NULL,
    played       boolean NOT NULL,
    idle_since   bigint NOT NULL,
    document     text NOT NULL
) WITH (fillfactor = 70); -- room on each page for updates that touch no index
CREATE INDEX ON noughts.rooms (x, id);
CREATE INDEX ON noughts.rooms (o, id);

CREATE TABLE noughts.steps (
    room bigint NOT NULL,
    seq  bigint NOT NULL,
    move text NOT NULL,
    at   bigint NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE TABLE noughts.games (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id     text NOT NULL UNIQUE,
    record text NOT NULL
);

CREATE TABLE noughts.player_games (
    player text NOT NULL,
    game   bigint NOT NULL,
    PRIMARY KEY (player, game)
);

-- A player's totals and name are the row whose opponent is ''.
CREATE TABLE noughts.tallies (
    player   text NOT NULL,
    opponent text COLLATE "C" NOT NULL,
    name     text,
    wins     bigint NOT NULL,
    losses   bigint NOT NULL,
    draws    bigint NOT NULL,
    PRIMARY KEY (player, opponent)
);

CREATE TABLE noughts.service_clock (
    now     bigint NOT NULL,
    unix    bigint NOT NULL,
    horizon bigint NOT NULL
);
INSERT INTO noughts.service_clock VALUES (0, 0, 0);

CREATE TABLE noughts.nodes (
    id      bigint PRIMARY KEY,
    service bigint NOT NULL,
    unix    bigint NOT NULL
);

-- So that a second import doesn't bring back a room that has since closed.
CREATE TABLE noughts.imported_rooms (id bigint PRIMARY KEY);
