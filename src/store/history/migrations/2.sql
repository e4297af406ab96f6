ALTER TABLE games ADD COLUMN wants_name INTEGER NOT NULL DEFAULT 0;
CREATE INDEX by_layout ON games (layout_hash, started_ms);
ALTER TABLE games ADD COLUMN review INTEGER NOT NULL DEFAULT 0;
CREATE INDEX unreviewed ON games (started_ms) WHERE review = 0;

-- The moves to practice, each by its game's id and its index among the replay's events.
CREATE TABLE mistakes (
    game INTEGER NOT NULL, event INTEGER NOT NULL,
    days_solved INTEGER NOT NULL DEFAULT 0, last_day_ms INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game, event)
) STRICT, WITHOUT ROWID;
