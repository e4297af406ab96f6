//! Where a game comes from, which alone decides the aids that it starts with.

use super::setup::Seeds;
use crate::deal::FirstClick;
use crate::grid::Pos;
use crate::mouse::Action;
use crate::record::{Aid, Input, Ownership, Record, Source};
use crate::settings::Difficulty;

pub enum Origin {
    /// A covered field, whose mines are laid at the first click.
    Fresh(Difficulty),
    /// The mines of another game or of a file, covered again, with the cell to start from.
    KnownBoard(Record, Option<Pos>),
    /// A game that was left unfinished when the program last ended.
    Resumed(Record),
    /// Another game, taken up again just before the event at that place.
    Rewound(Record, usize),
}

impl Origin {
    /// The board of `record` again, from the cell that was opened first.
    pub fn retry(record: Record) -> Self {
        let start_cell = record.first_safe_cell();
        Self::KnownBoard(record, start_cell)
    }

    /// The record to play on from. `rule` is the first-click rule in the settings.
    pub fn into_record(self, rule: FirstClick, seeds: Seeds) -> Record {
        let mut record = match self {
            Self::Fresh(difficulty) => Record {
                is_custom: matches!(difficulty, Difficulty::Custom(_)),
                ..Record::new(difficulty.spec(), rule)
            },
            Self::KnownBoard(old, start_cell) => {
                let mut record = Record {
                    // The start cell of a no-guess board opens by itself.
                    has_only_inherited_moves: start_cell.is_some() && old.rule.is_no_guess(),
                    is_custom: old.is_custom,
                    layout: old.layout,
                    ..Record::new(old.spec, old.rule)
                };
                record.aids.add(Aid::KnownBoard);
                record
            }
            Self::Resumed(record) => record,
            Self::Rewound(mut record, event) => {
                record.clock_ms = record.events[event].time_ms;
                record.events.truncate(event);
                record.push(record.clock_ms, Input::Pointer(Action::Cancel, None));
                record.aids.add(Aid::Undo);
                Record {
                    has_only_inherited_moves: true,
                    is_abandoned: false,
                    ownership: Ownership::Own,
                    source: Source::Played,
                    ..record
                }
            }
        };
        if record.layout.is_none() && seeds.is_fixed() {
            record.aids.add(Aid::Seed);
        }
        record
    }
}
