//! The archive's dialogs, shown one at a time, and the text that is typed into them.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::deal::FirstClick;
use crate::record::NAME_LENGTH;
use crate::store::{NameInput, NewBest};
use crate::ui::Panel;

#[derive(Default)]
pub struct PanelQueue {
    /// With the best time that it asks a name for, if it does.
    open: Option<(Panel, Option<NewBest>)>,
    /// The history can be slow to say that a game is a best time, so the question may have to
    /// wait until no game is running.
    unnamed: VecDeque<NewBest>,
    /// Files whose owner is still to be asked for, because another panel is open.
    unowned_paths: Vec<PathBuf>,
    /// What the player has typed. Until then the name on offer stands.
    typed: Option<String>,
}

impl PanelQueue {
    pub fn panel(&self) -> Option<&Panel> {
        self.open.as_ref().map(|(panel, _)| panel)
    }

    fn asked(&self) -> Option<&NewBest> {
        self.open.as_ref()?.1.as_ref()
    }

    /// A name prompt is never pushed aside, and the question of an import comes back afterwards.
    pub fn show(&mut self, panel: Panel) {
        if self.asked().is_none()
            && let Some((Panel::WhoseGames(paths), _)) = self.open.replace((panel, None))
        {
            self.queue_owner_question(paths);
        }
    }

    pub fn queue_owner_question(&mut self, paths: Vec<PathBuf>) {
        self.unowned_paths.extend(paths);
    }

    pub fn ask_for_owner(&mut self) {
        if self.open.is_none() && !self.unowned_paths.is_empty() {
            self.open = Some((
                Panel::WhoseGames(std::mem::take(&mut self.unowned_paths)),
                None,
            ));
        }
    }

    pub fn add_unnamed(&mut self, best: NewBest) {
        if !self
            .unnamed
            .iter()
            .chain(self.asked())
            .any(|known| known.id == best.id)
        {
            self.unnamed.push_back(best);
        }
    }

    pub fn ask_for_next_name(&mut self) {
        if self.open.is_none()
            && let Some(best) = self.unnamed.pop_front()
        {
            let prompt = Panel::NamePrompt {
                level: best.level,
                name: best.last_holder.clone(),
            };
            self.open = Some((prompt, Some(best)));
        }
    }

    /// Returns the text as it was taken.
    pub fn type_text(&mut self, text: &str) -> Option<String> {
        let most = if self.asked().is_some() {
            NAME_LENGTH
        } else {
            usize::MAX
        };
        self.typed = self.open.as_ref().map(|_| text.to_owned());
        self.typed
            .as_ref()
            .map(|text| text.chars().take(most).collect())
    }

    /// However a name prompt is closed, its answer counts: this returns it, with its list's rule.
    pub fn close(&mut self) -> Option<(NameInput, FirstClick)> {
        let typed = self.typed.take();
        let best = self.open.take()?.1?;
        let name = typed
            .as_deref()
            .unwrap_or(&best.last_holder)
            .trim()
            .chars()
            .take(NAME_LENGTH)
            .collect();
        let was_typed = typed.is_some_and(|typed| !typed.trim().is_empty());
        Some((
            NameInput {
                id: best.id,
                name,
                was_typed,
            },
            best.rule,
        ))
    }
}
