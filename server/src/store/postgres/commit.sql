-- Stores a batch: $1 lists the changes to rooms, $2 the finished games, and $3 what they add to profiles.
-- It is one statement, so a node that freezes or dies never leaves a lock held between two.
-- Rows are locked in order of their keys, so that two nodes' batches don't deadlock.
WITH writes AS (
    SELECT * FROM json_to_recordset($1::text::json) AS w (
        room bigint, seq bigint, effect text, move text, at bigint,
        code text, x text, o text, is_over boolean, saw_a_move boolean, idle_since bigint, document text, due_at bigint,
        seeking text, event text, pairing bigint, progress bigint, report text)
),
-- The compare-and-set. FOR UPDATE waits for a rival's commit, then checks `seq` again.
accepted AS MATERIALIZED (
    SELECT w.* FROM writes w JOIN rooms r ON r.id = w.room AND r.seq = w.seq - 1
    WHERE w.effect <> 'create' ORDER BY r.id FOR UPDATE OF r
),
reserved AS (
    INSERT INTO codes SELECT code, 'room' FROM writes WHERE effect = 'create' ORDER BY code
    ON CONFLICT DO NOTHING RETURNING code
),
created AS (
    INSERT INTO rooms
    SELECT room, code, seq, seq, x, o, is_over, saw_a_move, idle_since, document, due_at, seeking
    FROM writes JOIN reserved USING (code) WHERE effect = 'create' RETURNING id
),
advanced AS (
    UPDATE rooms r SET seq = a.seq, due_at = coalesce(a.due_at, r.due_at)
    FROM accepted a WHERE r.id = a.room AND a.effect = 'append'
),
appended AS (
    INSERT INTO steps SELECT room, seq, move, at FROM accepted WHERE effect = 'append'
),
replaced AS (
    UPDATE rooms r
    SET seq = a.seq, snapshot_seq = a.seq, x = a.x, o = a.o, is_over = a.is_over, saw_a_move = a.saw_a_move,
        idle_since = a.idle_since, document = a.document, due_at = a.due_at, seeking = a.seeking
    FROM accepted a WHERE r.id = a.room AND a.effect = 'replace'
),
closed AS (
    DELETE FROM rooms r USING accepted a WHERE r.id = a.room AND a.effect = 'delete' RETURNING r.code
),
freed AS (
    DELETE FROM codes c USING closed WHERE c.code = closed.code
),
superseded AS (
    DELETE FROM steps s USING accepted a WHERE s.room = a.room AND a.effect <> 'append'
),
reported AS (
    INSERT INTO reports SELECT event, pairing, progress, report FROM accepted WHERE report IS NOT NULL
    ON CONFLICT DO NOTHING
),
-- An imported game has no room.
finished AS (
    INSERT INTO games (id, record)
    SELECT id, record FROM json_to_recordset($2::text::json) AS g (rank int, room bigint, id text, record text)
    WHERE g.room IS NULL OR g.room IN (SELECT room FROM accepted) ORDER BY rank
    ON CONFLICT (id) DO NOTHING RETURNING number, id
),
results AS (
    SELECT c.*, f.number FROM finished f JOIN json_to_recordset($3::text::json) AS c (
        game text, player text, name text, rows json, is_person boolean, wins bigint, losses bigint, draws bigint)
    ON c.game = f.id
),
listed AS (
    INSERT INTO player_games SELECT player, number FROM results WHERE is_person
),
named AS (
    INSERT INTO players
    SELECT DISTINCT ON (player) player, name, NULL FROM results
    WHERE is_person AND NOT EXISTS (SELECT FROM players WHERE id = player AND kept_until IS NULL)
    ORDER BY player, number DESC
    ON CONFLICT (id) DO UPDATE SET kept_until = NULL
),
counted AS (
    INSERT INTO tallies AS t
    SELECT player, opponent, sum(wins), sum(losses), sum(draws)
    FROM results, json_array_elements_text(rows) AS opponent
    GROUP BY player, opponent ORDER BY player, opponent
    ON CONFLICT (player, opponent) DO UPDATE
    SET wins = t.wins + excluded.wins, losses = t.losses + excluded.losses, draws = t.draws + excluded.draws
)
SELECT ARRAY(SELECT room FROM accepted UNION ALL SELECT id FROM created), (SELECT count(*) FROM finished)
