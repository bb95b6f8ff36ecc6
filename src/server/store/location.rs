//! Where the store is.

use std::{fmt, fs, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, anyhow, bail};
use url::Url;

#[derive(Clone)]
pub enum Location {
    /// A SQLite file in the user's data folder.
    Default,
    File(PathBuf),
    Postgres(Url),
}

impl Location {
    pub fn postgres(&self) -> Option<&Url> {
        if let Self::Postgres(url) = self { Some(url) } else { None }
    }

    /// What sqlx connects to. A file's folder is made if it is missing.
    pub fn prepare(&self) -> Result<String> {
        if let Self::Postgres(url) = self {
            return Ok(url.to_string());
        }
        let path = std::path::absolute(self.file().context("the system names no data folder")?)?;
        path.parent().map_or(Ok(()), fs::create_dir_all).context("can't make its folder")?;
        let url = Url::from_file_path(&path).map_err(|()| anyhow!("that is not a file's path"))?;
        Ok(format!("sqlite://{}?mode=rwc", url.path()))
    }

    fn file(&self) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.clone()),
            _ => Some(dirs::data_local_dir()?.join("marubatsu").join("live.sqlite")),
        }
    }
}

impl FromStr for Location {
    type Err = anyhow::Error;

    /// An error doesn't quote the text, which may hold a password.
    fn from_str(text: &str) -> Result<Self> {
        // A mistyped address would be logged as a file's name.
        let is_path =
            !text.is_empty() && !text.starts_with("postgres:") && !text.contains("password=");
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.parse()?)),
            None if is_path => Ok(Self::File(text.into())),
            _ => bail!("it is neither a file's path nor a postgres:// address"),
        }
    }
}

/// Without any password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.postgres() {
            Some(url) => write!(
                f,
                "postgres://{}{}",
                &url[url::Position::BeforeHost..url::Position::AfterPort],
                url.path()
            ),
            None => self.file().unwrap_or_default().display().fmt(f),
        }
    }
}
