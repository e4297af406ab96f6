//! What is on disk, as the application sees it. It keeps games, settings and best times itself,
//! and hands imports, reviews, statistics and fetching to a part each.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::bulk_tasks::BulkTasks;
use super::disk::{Disk, Response};
use super::event::{Event, ModeRequest};
use super::exchange;
use super::fetcher::{Chosen, Fetcher};
use super::jobs::Job;
use super::origin::Origin;
use super::panel_queue::PanelQueue;
use super::reviewer::{self, Reviewer};
use super::services::Services;
use super::stage::Shown;
use super::statistics_feed::StatisticsFeed;
use crate::analysis::figures::{Figure, place_figure};
use crate::analysis::statistics::{Query, midnight_ms};
use crate::deal::FirstClick;
use crate::formats::Loaded;
use crate::message::{Message, msg};
use crate::record::{Ownership, Record};
use crate::settings::{Settings, ShowFigures};
use crate::store::{GameKey, MistakeKey, Standing, Store, UnsavedGame, files};
use crate::ui::{ArchiveCommand, Extra, Panel, Phase, Subject};

/// A game's last move is in its file before the ending shows, so that no kill can lose a game
/// that was seen to end. That takes microseconds; the limit is for a disk that has hung.
const LAST_MOVE_TIMEOUT: Duration = Duration::from_secs(2);

enum Answer {
    Done,
    /// How the games that were just saved stand with the best times.
    Standings(Vec<Standing>),
    Place(Option<Figure>),
    Panel(Panel),
    Notice(Message),
    /// What the files that the player chose or dropped turned out to be.
    OneGame(PathBuf),
    ScoreFiles(Vec<PathBuf>),
    GameFiles(Vec<PathBuf>),
    /// The program is ending, and these finished games are stored nowhere.
    Unsaved(Vec<UnsavedGame>),
    /// The first of `unsaved_games` has been saved under another name.
    UnsavedGameExported,
}

/// The game that the file dialog is finding a name for.
enum SaveTarget {
    Game(Chosen),
    FirstUnsaved,
}

pub struct Archive {
    disk: Disk,
    /// The requests that must run to their end, oldest first.
    requests: VecDeque<Job<Answer>>,
    panels: PanelQueue,
    fetcher: Fetcher,
    bulk_tasks: BulkTasks,
    reviewer: Reviewer,
    statistics: StatisticsFeed,
    save_target: Option<SaveTarget>,
    /// What the last attempt to exit would have lost.
    unsaved_games: VecDeque<UnsavedGame>,
    is_closed: bool,
}

impl Archive {
    pub fn new(store: Store, first_game: GameKey, services: &Services) -> Self {
        let mut archive = Self {
            disk: Disk::new(store, first_game),
            requests: VecDeque::new(),
            panels: PanelQueue::default(),
            fetcher: Fetcher::default(),
            bulk_tasks: BulkTasks::default(),
            reviewer: Reviewer::default(),
            statistics: StatisticsFeed::default(),
            save_target: None,
            unsaved_games: VecDeque::new(),
            is_closed: false,
        };
        archive.request(services, |store| Ok(Answer::Standings(store.catch_up())));
        archive
    }

    pub fn panel(&self) -> Option<&Panel> {
        self.panels.panel()
    }

    fn request(
        &mut self,
        services: &Services,
        work: impl FnOnce(&mut Store) -> Response<Answer> + Send + 'static,
    ) {
        let job = self.disk.request(services.jobs(), |store, _| work(store));
        self.requests.push_back(job);
    }

    /// Requests `work` that has no answer and cannot fail.
    fn submit_work(&mut self, services: &Services, work: impl FnOnce(&mut Store) + Send + 'static) {
        self.request(services, |store| {
            work(store);
            Ok(Answer::Done)
        });
    }

    /// A change to the history, which Statistics follows.
    fn change(
        &mut self,
        services: &Services,
        work: impl FnOnce(&mut Store) -> Response<()> + Send + 'static,
    ) {
        self.request(services, |store| work(store).map(|()| Answer::Done));
        self.statistics.reload(&self.disk, services);
    }

    pub fn save_settings(&mut self, settings: &Settings, services: &Services) {
        let settings = settings.clone();
        self.submit_work(services, move |store| store.save_settings(&settings));
    }

    pub fn append(&self, game: GameKey, bytes: Vec<u8>, services: &Services) {
        self.disk.append(services.jobs(), game, bytes);
    }

    /// Moves a game, ended or given up, into the history.
    pub fn keep(
        &mut self,
        game: GameKey,
        record: Record,
        settings: &Settings,
        services: &Services,
    ) {
        let to_place = (settings.figures != ShowFigures::Never && record.aids.is_empty())
            .then(|| record.clone());
        let was_given_up = record.is_abandoned;
        let journal = self.disk.take_journal(game);
        self.request(services, move |store| {
            let journal = journal.recv().unwrap_or_default();
            Ok(Answer::Standings(store.finish(record, journal)))
        });
        if let Some(record) = to_place {
            self.request(services, move |store| {
                let place = store.with_history(|history| history.place(&record)).ok();
                Ok(Answer::Place(
                    place.map(|(rank, wins)| place_figure(rank, wins)),
                ))
            });
        }
        self.statistics.reload(&self.disk, services);
        if !was_given_up {
            self.disk.wait_for_journals(LAST_MOVE_TIMEOUT);
        }
    }

    /// Saves all that is left and waits for the disk. Then the program ends, or asks about games
    /// that could not be saved, which may be among `games_in_progress`.
    pub fn close(
        &mut self,
        games_in_progress: &[(GameKey, &Record)],
        settings: &Settings,
        services: &mut Services,
    ) {
        if self.is_closed {
            return;
        }
        self.fetcher.forget();
        self.bulk_tasks.cancel();
        self.reviewer.stop();
        self.statistics.close(services);
        self.close_panel(services);
        self.save_settings(settings, services);
        self.request(services, |store| {
            Ok(Answer::Unsaved(store.list_unsaved_games()))
        });
        let to_unsaved = |(failed_key, cause)| {
            let (_, record) = games_in_progress
                .iter()
                .find(|(key, record)| *key == failed_key && record.is_started())?;
            Some(UnsavedGame {
                record: Record::clone(record),
                cause,
            })
        };
        self.unsaved_games = self
            .disk
            .flush()
            .into_iter()
            .filter_map(to_unsaved)
            .collect();
        self.collect(false, services);
    }

    fn end_unless_unsaved(&mut self, services: &mut Services) {
        match self.unsaved_games.front() {
            Some(first) => self.panels.show(Panel::Unsaved {
                games: self.unsaved_games.len(),
                cause: first.cause.clone(),
            }),
            None => self.end(services),
        }
    }

    fn end(&mut self, services: &mut Services) {
        self.is_closed = true;
        services.emit(Event::Closed);
    }

    /// If the panel asked for a name, this saves that and returns the list that it is on.
    pub fn close_panel(&mut self, services: &mut Services) -> Option<FirstClick> {
        services.show(Extra::Typed(None));
        let (answer, rule) = self.panels.close()?;
        self.change(services, move |store| {
            store.save_name(answer);
            Ok(())
        });
        Some(rule)
    }

    /// Another board has come on the screen or a game is under way, so a board that is still being
    /// read is too late.
    pub fn forget_fetch(&mut self) {
        self.fetcher.forget();
    }

    pub fn note_solved(&mut self, mistake: MistakeKey, services: &Services) {
        let day_ms = midnight_ms(services.date_ms(), 0);
        self.change(services, move |store| {
            store.with_history(|history| history.note_solved(mistake, day_ms))
        });
    }

    pub fn fetch_mistakes(&mut self, services: &Services) {
        let day_ms = midnight_ms(services.date_ms(), 0);
        self.fetcher
            .fetch(&self.disk, services, move |store, cancel| {
                reviewer::due_mistakes(store, day_ms, cancel)
            });
        self.reviewer.start(&self.disk, services);
    }

    pub fn command(
        &mut self,
        command: ArchiveCommand,
        shown: &Shown,
        settings: &Settings,
        services: &mut Services,
    ) {
        let disk = &self.disk;
        match command {
            ArchiveCommand::ShowBestTimes => self.show_best_times(settings.first_click, services),
            ArchiveCommand::ResetBestTimes(rule) => {
                self.change(services, move |store| {
                    store.with_history(|history| history.reset_best_times(rule))
                });
                self.show_best_times(rule, services);
            }
            ArchiveCommand::Type(text) => services.show(Extra::Typed(self.panels.type_text(&text))),
            ArchiveCommand::ConfirmName => {
                if let Some(rule) = self.close_panel(services) {
                    self.show_best_times(rule, services);
                }
            }
            ArchiveCommand::ShowStatistics(query) => {
                let spec = shown.record.map_or(settings.level.spec(), |game| game.spec);
                let of_shown = Query::newest_first(spec, shown.rule(settings));
                self.show_statistics(query.unwrap_or(of_shown), services);
            }
            ArchiveCommand::CloseStatistics => {
                self.statistics.close(services);
                self.submit_work(services, Store::forget_ledger);
            }
            ArchiveCommand::Watch(subject) => {
                let watch = |record| Event::Enter(ModeRequest::Watch(Loaded::of_record(record)));
                let game = Chosen::unless_live(subject, shown);
                self.fetcher.present(game, watch, disk, services);
            }
            ArchiveCommand::Retry(subject) => {
                let retry = |record| Event::Start(Origin::retry(record));
                let game = Chosen::of(subject, shown);
                self.fetcher.present(game, retry, disk, services);
            }
            ArchiveCommand::ChooseToSave(Subject::Unsaved) => {
                self.save_target = Some(SaveTarget::FirstUnsaved)
            }
            ArchiveCommand::ChooseToSave(subject) => {
                self.save_target = Chosen::unless_live(subject, shown).map(SaveTarget::Game)
            }
            ArchiveCommand::SaveAs(path) => self.save_as(path, services),
            ArchiveCommand::Delete(ids) => self.bulk_tasks.start_deletion(ids, disk, services),
            ArchiveCommand::Claim { ids, ownership } => self
                .bulk_tasks
                .start_ownership_change(ids, ownership, disk, services),
            ArchiveCommand::Open(path) => self.open(path, services),
            ArchiveCommand::Paste(text) => self
                .fetcher
                .fetch(disk, services, move |_, _| exchange::paste(&text)),
            ArchiveCommand::Drop(paths) => self.request(services, |store| {
                Ok(match &paths[..] {
                    [path] if exchange::is_one_game(store, path) => Answer::OneGame(path.clone()),
                    _ => classify_import(store, paths),
                })
            }),
            ArchiveCommand::Import(paths) => {
                self.request(services, |store| Ok(classify_import(store, paths)))
            }
            ArchiveCommand::ImportAs { paths, ownership } => {
                self.bulk_tasks
                    .start_import(paths, ownership, disk, services);
                if matches!(self.panel(), Some(Panel::WhoseGames(_))) {
                    self.close_panel(services);
                }
            }
            ArchiveCommand::CancelTasks => self.bulk_tasks.cancel(),
            ArchiveCommand::PractiseMistakes => self.fetch_mistakes(services),
            ArchiveCommand::ExportCsv(path) => self.request(services, move |store| {
                store.export_csv(&path)?;
                Ok(Answer::Notice(msg!("saved", file = path.as_path())))
            }),
            ArchiveCommand::Notify(notice) => services.show(Extra::Notice(notice)),
            ArchiveCommand::DismissNotices => {
                services.show(Extra::NoticesRead);
                self.submit_work(services, Store::note_notices_read);
            }
            ArchiveCommand::ExitUnsaved => self.end(services),
        }
    }

    fn open(&mut self, path: PathBuf, services: &Services) {
        self.fetcher.fetch(&self.disk, services, move |store, _| {
            exchange::open(store, &path)
        });
    }

    fn save_as(&mut self, path: PathBuf, services: &Services) {
        let (chosen, answer) = match (self.save_target.take(), self.unsaved_games.front()) {
            (Some(SaveTarget::Game(chosen)), _) => {
                (chosen, Answer::Notice(msg!("saved", file = path.as_path())))
            }
            (Some(SaveTarget::FirstUnsaved), Some(first)) => (
                Chosen::Record(Box::new(first.record.clone())),
                Answer::UnsavedGameExported,
            ),
            _ => return,
        };
        self.request(services, move |store| {
            store.check_not_live_history(&path)?;
            files::save(&path, &chosen.record(store)?)?;
            Ok(answer)
        });
    }

    fn show_best_times(&mut self, rule: FirstClick, services: &Services) {
        self.request(services, move |store| {
            let times = store.with_history(|history| history.best_times(rule))?;
            Ok(Answer::Panel(Panel::BestTimes { rule, times }))
        });
    }

    fn show_statistics(&mut self, query: Query, services: &Services) {
        let was_open = self.statistics.is_open();
        self.statistics.show(query, &self.disk, services);
        if !was_open {
            self.reviewer.start(&self.disk, services);
        }
    }

    pub fn tick(&mut self, shown: &Shown, services: &mut Services) {
        self.collect(shown.phase == Phase::Won, services);
        if !shown.is_racing() {
            self.panels.ask_for_next_name();
        }
        self.panels.ask_for_owner();
    }

    fn collect(&mut self, shows_a_win: bool, services: &mut Services) {
        while let Some(notice) = self.disk.next_notice() {
            services.show(Extra::Notice(notice));
        }
        while let Some(response) = self.requests.front().and_then(Job::answer) {
            self.requests.pop_front();
            self.take_answer(
                response.unwrap_or_else(Answer::Notice),
                shows_a_win,
                services,
            );
        }
        self.fetcher.collect(services);
        self.statistics.collect(services);
        let has_task_ended = self.bulk_tasks.collect(services);
        let has_reviewed = self.reviewer.collect(services);
        if has_task_ended || has_reviewed {
            self.submit_work(services, Store::forget_ledger);
            self.statistics.reload(&self.disk, services);
        }
    }

    fn take_answer(&mut self, answer: Answer, shows_a_win: bool, services: &mut Services) {
        match answer {
            Answer::Standings(standings) => {
                for standing in standings {
                    match standing {
                        Standing::Best(best) => self.panels.add_unnamed(best),
                        Standing::Barred(why) if shows_a_win => {
                            services.emit(Event::Remark(vec![why]))
                        }
                        Standing::Barred(_) => {}
                    }
                }
            }
            Answer::Place(Some(place)) if shows_a_win => services.show(Extra::Place(place)),
            Answer::Place(_) | Answer::Done => {}
            Answer::Panel(panel) => self.panels.show(panel),
            Answer::Notice(notice) => services.show(Extra::Notice(notice)),
            Answer::OneGame(path) => self.open(path, services),
            Answer::ScoreFiles(paths) => {
                self.bulk_tasks
                    .start_import(paths, Ownership::Own, &self.disk, services)
            }
            Answer::GameFiles(paths) => self.panels.queue_owner_question(paths),
            Answer::Unsaved(finished_games) => {
                self.unsaved_games = finished_games
                    .into_iter()
                    .chain(self.unsaved_games.drain(..))
                    .collect();
                self.end_unless_unsaved(services);
            }
            Answer::UnsavedGameExported => {
                self.unsaved_games.pop_front();
                self.end_unless_unsaved(services);
            }
        }
    }
}

fn classify_import(store: &Store, paths: Vec<PathBuf>) -> Answer {
    if paths.iter().any(|path| exchange::needs_owner(store, path)) {
        Answer::GameFiles(paths)
    } else {
        Answer::ScoreFiles(paths)
    }
}
