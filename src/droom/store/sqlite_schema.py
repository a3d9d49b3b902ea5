"""The tables of a SQLite store, as the scripts that make them."""

# The schema's version is the number of scripts that have run. Only ever add to this list.
MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        head BLOB NOT NULL,
        body BLOB NOT NULL
    );
    CREATE TABLE sheets (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        position INTEGER NOT NULL,
        sheet TEXT NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, version, position)
    );
    CREATE INDEX sheets_by_id ON sheets (code, sheet);
    CREATE TABLE log (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, version)
    );
    """,
    """
    -- Rebuilt, since a column after the body could be read only by walking through the body.
    ALTER TABLE rooms RENAME TO old_rooms;
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        lasting INTEGER NOT NULL DEFAULT 0,
        head BLOB NOT NULL,
        body BLOB NOT NULL
    );
    INSERT INTO rooms SELECT code, version, saved_ms, 0, head, body FROM old_rooms;
    DROP TABLE old_rooms;
    """,
    """
    -- A row that holds no history may hold what someone typed. The others move to a new table,
    -- since only a page that is freed whole is sure to be wiped.
    ALTER TABLE log RENAME TO old_log;
    CREATE TABLE log (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        entry BLOB NOT NULL,
        PRIMARY KEY (code, version)
    );
    INSERT INTO log SELECT * FROM old_log
    WHERE instr(entry, CAST('"revealed"' AS BLOB)) OR instr(entry, CAST('"part_frames"' AS BLOB));
    DROP TABLE old_log;
    ALTER TABLE rooms RENAME TO old_rooms;
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        saved_ms INTEGER NOT NULL,
        lasting INTEGER NOT NULL,
        opener TEXT NOT NULL,
        entry_bytes INTEGER NOT NULL,
        head BLOB NOT NULL,
        body BLOB NOT NULL
    );
    INSERT INTO rooms SELECT code, version, saved_ms, lasting, '', 0, head, body FROM old_rooms;
    DROP TABLE old_rooms;
    """,
)
