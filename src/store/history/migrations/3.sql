-- This fails on a version 3 file whose user_version is corrupt, which the rebuild would damage.
ALTER TABLE games ADD COLUMN own INTEGER;
ALTER TABLE games RENAME TO games_version_2;

-- The primary key clusters the games of one board and rule by date. It ends in id, so that it
-- never refuses a game: deduplication decides which games are the same.
CREATE TABLE games (
    width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL,
    rule INTEGER NOT NULL, started_ms INTEGER NOT NULL, time_ms INTEGER NOT NULL,
    outcome INTEGER NOT NULL, layout_hash INTEGER NOT NULL, id INTEGER NOT NULL UNIQUE,
    aids INTEGER NOT NULL, bbbv INTEGER NOT NULL, solved_bbbv INTEGER NOT NULL,
    clicks INTEGER NOT NULL, no_flag INTEGER NOT NULL, player TEXT NOT NULL,
    listed INTEGER NOT NULL,               -- competes for the classic list
    wants_name INTEGER NOT NULL DEFAULT 0, -- a best time whose name prompt is unanswered
    review INTEGER NOT NULL DEFAULT 0,     -- the cause of a loss; 0 until it is reviewed
    own INTEGER NOT NULL DEFAULT 1,        -- Ownership
    source INTEGER NOT NULL DEFAULT 0,     -- Source
    paused INTEGER NOT NULL DEFAULT 0,
    assumed_offset_ms INTEGER DEFAULT NULL, -- from UTC, for a file's local time; NULL if unknown
    PRIMARY KEY (width, height, mines, rule, started_ms, time_ms, outcome, layout_hash, id)
) STRICT, WITHOUT ROWID;

-- Bit 7 of aids marked another player's game, and every such game was imported.
INSERT INTO games (
    width, height, mines, rule, started_ms, time_ms, outcome, layout_hash, id, bbbv, solved_bbbv,
    clicks, no_flag, player, listed, wants_name, review, aids, own, source
) SELECT
    width, height, mines, rule, started_ms, time_ms, outcome, layout_hash, id, bbbv, solved_bbbv,
    clicks, no_flag, player, listed, wants_name, review, aids & ~128, aids & 128 = 0, aids & 128 != 0
FROM games_version_2;
DROP TABLE games_version_2;

CREATE INDEX fastest ON games (width, height, mines, rule, time_ms) WHERE listed;
CREATE INDEX unreviewed ON games (started_ms) WHERE review = 0 AND own;

-- For deduplication. The numbers are its TIME_ZONE_STEP_MS and MIN_DATE_MS.
CREATE INDEX by_start ON games (layout_hash, started_ms % 900000, started_ms);
CREATE INDEX undated ON games (layout_hash, time_ms, player) WHERE started_ms < 10000000000;
