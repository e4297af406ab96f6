//! Every test that needs no display. They are one program because each would link egui anew.

#![allow(clippy::unwrap_used)]

mod architecture;
mod assist;
mod bulk_tasks;
mod coach;
mod command_line;
mod consoles;
mod damage;
mod dealing;
mod exchange;
mod fairness;
mod faults;
mod fixtures;
mod formats;
mod hint_marks;
mod history;
mod history_file;
mod history_import;
mod import;
mod import_properties;
mod input_files;
mod keeping;
mod keys;
mod manuals;
mod mouse_cases;
mod oracle;
mod pictures;
mod playing;
mod public_names;
mod replays;
mod rules;
mod score_import;
mod slow_disk;
mod solver;
mod statistics_window;
mod stored_values;
mod table;
mod texts;
mod window;
mod window_faults;
mod window_rig;
