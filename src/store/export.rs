//! The history as CSV.

use std::io::{self, Write};

use crate::analysis::figures::speed;
use crate::analysis::game_summary::GameSummary;
use crate::message::printable;
use crate::record::Ownership;

const COLUMNS: [&str; 17] = [
    "date",
    "level",
    "width",
    "height",
    "mines",
    "first_click",
    "outcome",
    "time_ms",
    "bbbv",
    "solved_bbbv",
    "bbbv_per_s",
    "clicks",
    "no_flag",
    "aids",
    "player",
    "paused",
    "source",
];

/// A spreadsheet would run a name that looks like a formula, and a terminal one with escapes.
fn inert(name: &str) -> String {
    let name = printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name
    }
}

pub fn csv(games: &[GameSummary], out: impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let io_error = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    writer.write_record(COLUMNS).map_err(io_error)?;
    for game in games {
        let size = game.spec.size();
        let board = (
            game.date("%Y-%m-%d %H:%M:%S"),
            game.spec.key(),
            size.width(),
            size.height(),
            game.spec.mines(),
            game.rule.key(),
        );
        let figures = (
            game.time_ms,
            game.bbbv,
            game.solved_bbbv,
            speed(game.solved_bbbv, game.time_ms),
            game.clicks,
            game.no_flag,
        );
        // The released CSV marks another player's game by the word `imported` among its aids.
        let owner_key = (game.ownership == Ownership::Other).then_some("imported");
        let aids = game
            .aids
            .keys()
            .chain(owner_key)
            .collect::<Vec<_>>()
            .join(" ");
        writer
            .serialize((
                board,
                game.outcome.key(),
                figures,
                aids,
                inert(&game.player),
                game.was_paused,
                <&str>::from(game.source),
            ))
            .map_err(io_error)?;
    }
    writer.flush()
}
