//! The system's file dialogs, each on a thread of its own so that the window stays live.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use rfd::FileDialog;

use super::egui_ui::EguiUi;
use super::host::Desktop;
use crate::formats::Format;
use crate::message::msg;
use crate::ui::ArchiveCommand;
use crate::ui::table::Pick;

pub struct Picker {
    answer: Option<Receiver<ArchiveCommand>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// Some dialogs match extensions by case, and files from Windows are often in capitals.
fn in_both_cases<'a>(extensions: impl Iterator<Item = &'a str>) -> Vec<String> {
    extensions
        .flat_map(|extension| [extension.into(), extension.to_uppercase()])
        .collect()
}

/// Gives a bare name its extension, unless that would replace a file that the dialog never
/// asked about.
fn completed(path: PathBuf, extension: &str) -> PathBuf {
    let longer = path.with_extension(extension);
    if path.extension().is_some() || longer.exists() {
        path
    } else {
        longer
    }
}

fn dialog(scene: &EguiUi, pick: Pick) -> FileDialog {
    let dialog = FileDialog::new().set_title(scene.say(msg!("title")));
    let known = Format::EXTENSIONS.into_iter();
    match pick {
        Pick::Open => dialog.add_filter(
            scene.say(msg!("files-games")),
            &in_both_cases(known.map(|known| known.0)),
        ),
        // Some score files have no extension, so no filter would show them.
        Pick::Import | Pick::ImportFolder => dialog,
        Pick::Save(_) => ["evf", "rawvf", "mbf", "txt"]
            .into_iter()
            .fold(dialog.set_file_name("game.evf"), |dialog, extension| {
                dialog.add_filter(extension.to_uppercase(), &[extension])
            }),
        Pick::ExportCsv => dialog
            .set_file_name("games.csv")
            .add_filter("CSV", &["csv"]),
    }
}

/// On Linux rfd gives the same answer for Cancel as for having no dialog to show. Only its log
/// tells them apart: zenity is its last resort, and it logs an error if that fails too.
#[cfg(target_os = "linux")]
mod missing_dialog {
    use std::cell::Cell;

    thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });

    struct Listener;

    impl log::Log for Listener {
        fn enabled(&self, metadata: &log::Metadata) -> bool {
            metadata.target().starts_with("rfd")
        }

        fn log(&self, record: &log::Record) {
            if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
                HAS_FAILED.set(true);
            }
        }

        fn flush(&self) {}
    }

    /// Whether `show` found no dialog to show.
    pub fn during(show: impl FnOnce()) -> bool {
        _ = log::set_logger(&Listener);
        log::set_max_level(log::LevelFilter::Error);
        show();
        HAS_FAILED.take()
    }
}

#[cfg(not(target_os = "linux"))]
mod missing_dialog {
    pub fn during(show: impl FnOnce()) -> bool {
        show();
        false
    }
}

impl Picker {
    pub fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { answer: None, wake }
    }

    pub fn is_open(&self) -> bool {
        self.answer.is_some()
    }

    pub fn ask(&mut self, scene: &EguiUi, pick: Pick, desktop: &Desktop) {
        let dialog = desktop.adopt(dialog(scene, pick));
        let (sender, answer) = mpsc::channel();
        let wake = self.wake.clone();
        self.answer = Some(answer);
        std::thread::spawn(move || {
            let mut command = None;
            let is_missing = missing_dialog::during(|| {
                command = match pick {
                    Pick::Open => dialog.pick_file().map(ArchiveCommand::Open),
                    Pick::Import => dialog.pick_files().map(ArchiveCommand::Import),
                    Pick::ImportFolder => dialog
                        .pick_folder()
                        .map(|folder| ArchiveCommand::Import(vec![folder])),
                    Pick::Save(_) => dialog
                        .save_file()
                        .map(|path| ArchiveCommand::SaveAs(completed(path, "evf"))),
                    Pick::ExportCsv => dialog
                        .save_file()
                        .map(|path| ArchiveCommand::ExportCsv(completed(path, "csv"))),
                }
            });
            let command =
                command.or(is_missing.then(|| ArchiveCommand::Notify(msg!("no-file-dialog"))));
            _ = command.map(move |command| sender.send(command));
            wake();
        });
    }

    pub fn answer(&mut self) -> Option<ArchiveCommand> {
        let answer = self.answer.as_ref()?.try_recv();
        if answer != Err(TryRecvError::Empty) {
            self.answer = None;
        }
        answer.ok()
    }
}
