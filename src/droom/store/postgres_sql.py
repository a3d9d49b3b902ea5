"""The PostgreSQL schema, and the statements that are too long to read inline."""

from droom.store.base import RECENT_LOG_ROWS, ROW_BYTES, TRIMMED_AT_ONCE

CHANNEL = "droom"

# The schema's version is the number of scripts that have run. Only ever add to this list.
MIGRATIONS = (
    """
    -- Spare space in each page lets a room be rewritten without touching the index.
    CREATE TABLE droom_rooms (
        code text PRIMARY KEY,
        version bigint NOT NULL,
        saved_ms bigint NOT NULL,
        head bytea NOT NULL,
        body bytea NOT NULL
    ) WITH (fillfactor = 50, toast_tuple_target = 4000);
    CREATE TABLE droom_sheets (
        code text NOT NULL,
        version bigint NOT NULL,
        position integer NOT NULL,
        sheet text NOT NULL,
        entry bytea NOT NULL,
        PRIMARY KEY (code, version, position)
    );
    CREATE INDEX droom_sheets_by_id ON droom_sheets (code, sheet);
    CREATE TABLE droom_log (
        code text NOT NULL,
        version bigint NOT NULL,
        entry bytea NOT NULL,
        PRIMARY KEY (code, version)
    );
    CREATE TABLE droom_nodes (node text PRIMARY KEY, expires_at timestamptz NOT NULL);
    """,
    """
    ALTER TABLE droom_rooms ADD COLUMN lasting boolean NOT NULL DEFAULT false;
    ALTER TABLE droom_nodes ADD COLUMN rooms_in_use text[] NOT NULL DEFAULT '{}';
    """,
    """
    ALTER TABLE droom_rooms
        ADD COLUMN opener text NOT NULL DEFAULT '',
        ADD COLUMN entry_bytes bigint NOT NULL DEFAULT 0;
    -- A row that holds no history may hold what someone typed.
    DELETE FROM droom_log
    WHERE position('"revealed":' IN entry) = 0 AND position('"part_frames":' IN entry) = 0;
    -- The planner's samples are copies of whole values, which outlast their rows and any VACUUM.
    -- Giving a column the type that it has drops those already taken, and rewrites nothing.
    ALTER TABLE droom_rooms
        ALTER head TYPE bytea, ALTER head SET STATISTICS 0,
        ALTER body TYPE bytea, ALTER body SET STATISTICS 0;
    ALTER TABLE droom_sheets ALTER entry TYPE bytea, ALTER entry SET STATISTICS 0;
    ALTER TABLE droom_log ALTER entry TYPE bytea, ALTER entry SET STATISTICS 0;
    """,
)

_LIVE_NODES = "ARRAY(SELECT node FROM droom_nodes WHERE expires_at > now())"

HEARTBEAT = f"""
    WITH renewed AS (
        INSERT INTO droom_nodes VALUES ($1, now() + make_interval(secs => $2), $3)
        ON CONFLICT (node) DO UPDATE
        SET expires_at = excluded.expires_at, rooms_in_use = excluded.rooms_in_use
    )
    SELECT extract(epoch FROM clock_timestamp())::float8, {_LIVE_NODES}
"""

# One statement, so that all parts are read at one instant.
LOAD = f"""
    SELECT version, head, body,
        ARRAY(
            SELECT (sheet, entry) FROM droom_sheets AS s WHERE code = $1 AND s.version > $2
            ORDER BY s.version, position
        ),
        ARRAY(SELECT DISTINCT sheet FROM droom_sheets WHERE code = $1),
        ARRAY(
            SELECT entry FROM droom_log AS l WHERE code = $1 AND l.version > $2 AND $2 > 0
            ORDER BY l.version DESC LIMIT {RECENT_LOG_ROWS}
        ),
        saved_ms,
        {_LIVE_NODES}
    FROM droom_rooms WHERE code = $1
"""

# A row that another process has locked counts as a lost race, so one room never holds up a batch.
# A notification must stay under 8,000 bytes, which 300 codes and versions do.
COMMIT = f"""
    WITH asked AS (
        SELECT * FROM unnest(
            $2::text[], $3::bigint[], $4::bytea[], $5::bytea[], $6::bytea[], $7::bigint[],
            $8::boolean[], $9::bigint[]
        ) WITH ORDINALITY
        AS given (code, version, head, body, log, log_from, lasting, added_bytes, number)
    ), changes AS (
        SELECT * FROM unnest($10::text[], $11::integer[], $12::text[], $13::bytea[])
        AS given (code, position, sheet, entry)
    ), locked AS (
        SELECT code FROM droom_rooms WHERE code = ANY($2) ORDER BY code FOR UPDATE SKIP LOCKED
    ), won AS (
        UPDATE droom_rooms AS room SET
            version = asked.version, saved_ms = $1, lasting = asked.lasting,
            head = asked.head, body = coalesce(asked.body, room.body),
            entry_bytes = added_bytes + CASE WHEN log_from IS NULL THEN entry_bytes ELSE (
                SELECT coalesce(sum(length(entry) + {ROW_BYTES}), 0) FROM (
                    SELECT entry FROM droom_sheets WHERE code = room.code UNION ALL
                    SELECT entry FROM droom_log WHERE code = room.code AND version >= log_from
                ) AS kept
            ) END
        FROM asked JOIN locked USING (code)
        WHERE room.code = asked.code AND room.version = asked.version - 1
        RETURNING asked.code, asked.version, asked.log, asked.log_from, asked.number
    ), logged AS (
        INSERT INTO droom_log SELECT code, version, log FROM won WHERE log IS NOT NULL
    ), trimmed AS (
        DELETE FROM droom_log AS old USING won
        WHERE won.log_from IS NOT NULL AND old.code = won.code AND old.version < won.log_from
            AND old.version < {TRIMMED_AT_ONCE} + (
                SELECT min(version) FROM droom_log WHERE code = won.code
            )
    ), appended AS (
        INSERT INTO droom_sheets SELECT code, version, position, sheet, entry
        FROM changes JOIN won USING (code) WHERE entry IS NOT NULL
    ), dropped AS (
        DELETE FROM droom_sheets AS old USING changes JOIN won USING (code)
        WHERE changes.entry IS NULL AND old.code = changes.code AND old.sheet = changes.sheet
    )
    SELECT array_agg(code), pg_notify('{CHANNEL}', string_agg(code || ':' || version, ' '))
    FROM won GROUP BY number / 300
"""

CREATE = """
    INSERT INTO droom_rooms (code, version, saved_ms, head, body, opener)
    VALUES ($1, 0, 0, '', '', $2) ON CONFLICT DO NOTHING RETURNING 1
"""

IDLE_ROOMS = """
    WITH forgotten AS (
        DELETE FROM droom_nodes WHERE expires_at < to_timestamp($4) - interval '1 hour'
    )
    SELECT code FROM droom_rooms
    WHERE saved_ms < CASE WHEN lasting THEN $2::bigint ELSE $1::bigint END
        AND code NOT IN (SELECT unnest(rooms_in_use) FROM droom_nodes)
    LIMIT $3
"""

# The version announced is one that no process has, so each reads the room and finds it gone.
DELETE_ROOM = f"""
    DELETE FROM droom_rooms WHERE code = $1 AND version = coalesce($2, version)
    RETURNING pg_notify('{CHANNEL}', code || ':' || version + 1)
"""

SIZE = """
    SELECT pg_total_relation_size('droom_rooms') + pg_total_relation_size('droom_sheets')
        + pg_total_relation_size('droom_log')
"""

BY_OPENER = """
    SELECT opener, count(*), sum(entry_bytes + length(head) + length(body))::bigint
    FROM droom_rooms GROUP BY opener
"""
