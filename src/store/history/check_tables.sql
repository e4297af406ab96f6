SELECT width, height, mines, rule, started_ms, time_ms, outcome, layout_hash, id, aids, bbbv,
    solved_bbbv, clicks, no_flag, player, listed, wants_name, review, own, source, paused,
    assumed_offset_ms
FROM games INDEXED BY fastest WHERE listed LIMIT 0;
SELECT id FROM games INDEXED BY unreviewed WHERE review = 0 AND own LIMIT 0;
SELECT id FROM games INDEXED BY by_start LIMIT 0;
SELECT id FROM games INDEXED BY undated WHERE started_ms < 10000000000 LIMIT 0;
SELECT id, packed FROM records LIMIT 0;
SELECT width, height, mines, time_ms, player, listed FROM old_times LIMIT 0;
SELECT game, event, days_solved, last_day_ms FROM mistakes LIMIT 0;
