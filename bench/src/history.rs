//! Fills a stopped server's database with a million finished games, far faster than playing them would.

use std::path::Path;

use noughts_tests::peer::Peer;

/// The ids are spread out, so that new players' rows fall among them as they would in use.
/// Player 0 played one game in a hundred, against a thousand opponents.
pub fn player_id(number: u32) -> String {
    format!("{:04x}{:020x}", 3 * number, 0)
}

/// Each is a copy of a game that is already there, between two of 20,000 players.
pub fn add_a_million_games(database: &Path) {
    let fill = "
        CREATE TEMP TABLE pairs AS
            WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
            SELECT i + 1000000 AS game, printf('%04x%020x', 3 * iif(i % 100, 1 + abs(random()) % 10000, 0), 0) AS x,
                   printf('%04x%020x', 3 * (10001 + abs(random()) % iif(i % 100, 10000, 1000)), 0) AS o FROM n;
        CREATE TEMP VIEW sides AS
            SELECT game, x AS player, o AS opponent, 1 AS won FROM pairs UNION ALL SELECT game, o, x, 0 FROM pairs;
        INSERT INTO games SELECT game, printf('%08x', game) || lower(hex(randomblob(12))), (SELECT record FROM games LIMIT 1) FROM pairs;
        INSERT INTO player_games SELECT player, game FROM sides ORDER BY 1, 2;
        INSERT INTO tallies SELECT player, opponent, NULL, sum(won), sum(1 - won), 0 FROM sides GROUP BY 1, 2;
        INSERT INTO tallies SELECT player, '', 'Guest', sum(won), sum(1 - won), 0 FROM sides GROUP BY 1;";
    // With no log, which would be as large as the games, and would keep the disk busy after it was deleted.
    let script = format!("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; BEGIN; {fill} COMMIT");
    rusqlite::Connection::open(database).unwrap().execute_batch(&script).unwrap();
}

/// Makes each connection's token one of a made-up player's, since only a player's own devices may read their record.
pub fn link_devices(database: &Path, devices: &[(String, Peer)]) {
    let database = rusqlite::Connection::open(database).unwrap();
    for (player_id, device) in devices {
        database.execute("INSERT INTO tokens VALUES (?1, ?2)", [&device.id, player_id]).unwrap();
    }
}
