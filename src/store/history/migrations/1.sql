CREATE TABLE games (
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    rule INTEGER NOT NULL, started_ms INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    outcome INTEGER NOT NULL, layout_hash INTEGER NOT NULL, id INTEGER NOT NULL UNIQUE,
    aids INTEGER NOT NULL, bbbv INTEGER NOT NULL, solved_bbbv INTEGER NOT NULL,
    clicks INTEGER NOT NULL, no_flag INTEGER NOT NULL, player TEXT NOT NULL,
    listed INTEGER NOT NULL,
    PRIMARY KEY (width, height, mines, rule, started_ms, time_ms, outcome, layout_hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX fastest ON games (width, height, mines, rule, time_ms) WHERE listed;

-- Each game's replay, under the game's id. Listing games never reads this table.
CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, packed BLOB NOT NULL) STRICT;

-- Best times from other programs, which have no game.
CREATE TABLE old_times (
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    time_ms INTEGER NOT NULL, player TEXT NOT NULL, listed INTEGER NOT NULL,
    PRIMARY KEY (width, height, mines, time_ms)
) STRICT;
