//! Where the stored files lie.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    pub fn all_in(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
        }
    }

    /// `WINMINE_HOME`, or else the platform's folders.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("WINMINE_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::all_in(home.as_ref()));
        }
        let project = directories::ProjectDirs::from("", "", "winmine")?;
        Some(Self {
            config: project.config_dir().into(),
            data: project.data_dir().into(),
        })
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn history(&self) -> PathBuf {
        self.data.join("games.sqlite")
    }

    pub(super) fn playing(&self) -> PathBuf {
        self.data.join("playing")
    }
}
