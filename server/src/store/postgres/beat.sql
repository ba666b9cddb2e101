-- Advances the service clock by at most $2, or holds it still for that long if $3 is 1. $1 is a node to note as alive.
-- The database's own clock is the only one that the service clock follows.
WITH clock AS (
    UPDATE service_clock
    SET (now, unix, stopped_until) = (
        SELECT now + CASE WHEN $3::bigint = 1 OR stopped_until > unix THEN 0 ELSE greatest(0, least(ms - unix, $2)) END,
               ms, CASE WHEN $3 = 1 THEN ms + $2 ELSE stopped_until END
        FROM (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS ms) AS wall)
    RETURNING *
),
alive AS (
    INSERT INTO nodes SELECT $1, now, unix FROM clock WHERE $1::bigint IS NOT NULL
    ON CONFLICT (id) DO UPDATE SET service = excluded.service, unix = excluded.unix
),
-- A dead node is remembered for a day. After that, its players count as away since they connected.
forgotten AS (
    DELETE FROM nodes WHERE id IS DISTINCT FROM $1 AND service < (SELECT now FROM clock) - 86400000
),
-- These change nothing, but need the locks that a commit needs. So a locked table stops the clock at once.
r AS (DELETE FROM rooms WHERE false), s AS (DELETE FROM steps WHERE false), g AS (DELETE FROM games WHERE false),
p AS (DELETE FROM player_games WHERE false), t AS (DELETE FROM tallies WHERE false)
SELECT now, unix, (stopped_until > unix)::int::bigint FROM clock UNION ALL SELECT service, unix, id FROM nodes
