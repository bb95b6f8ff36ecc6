//! Where the store is.

use std::{fmt, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, anyhow, bail};
use url::Url;

/// What sqlx reads in a PostgreSQL address. It ignores the rest of libpq's, such as `connect_timeout`.
const KNOWN_OPTIONS: &str = "sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert ssl-cert \
    sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password application_name options";

#[derive(Clone)]
pub enum Location {
    /// A SQLite file in the user's data folder.
    Default,
    File(PathBuf),
    Postgres(Url),
}

impl Location {
    /// The SQLite file; `None` for PostgreSQL.
    pub fn file(&self) -> Result<Option<PathBuf>> {
        Ok(match self {
            Self::Default => Some(data_folder()?.join("live.sqlite")),
            Self::File(path) => Some(std::path::absolute(path)?),
            Self::Postgres(_) => None,
        })
    }

    /// What sqlx connects to.
    pub fn url(&self) -> Result<String> {
        if let Self::Postgres(url) = self {
            return Ok(with_tls_as_in_libpq(url).into());
        }
        let url = Url::from_file_path(self.file()?.unwrap_or_default());
        Ok(format!("sqlite://{}", url.map_err(|()| anyhow!("that is not a file's path"))?.path()))
    }

    /// The names of the options in its address that will have no effect.
    pub fn ignored_options(&self) -> Vec<String> {
        let Self::Postgres(url) = self else { return Vec::new() };
        let is_known = |name: &str| {
            name.starts_with("options[") || KNOWN_OPTIONS.split_whitespace().any(|it| it == name)
        };
        url.query_pairs().map(|(name, _)| name.into_owned()).filter(|it| !is_known(it)).collect()
    }
}

pub fn data_folder() -> Result<PathBuf> {
    Ok(dirs::data_local_dir().context("the system names no data folder")?.join("marubatsu"))
}

/// sqlx never encrypts under `allow`, and under `require` it checks no certificate even if given a root.
fn with_tls_as_in_libpq(url: &Url) -> Url {
    let option = |names: &[&str], variable| {
        let given = url.query_pairs().filter(|(name, _)| names.contains(&&**name)).last();
        given.map(|(_, value)| value.into_owned()).or_else(|| std::env::var(variable).ok())
    };
    let has_root = option(&["sslrootcert", "ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT").is_some();
    let mode = match option(&["sslmode", "ssl-mode"], "PGSSLMODE").as_deref() {
        Some("allow") => "prefer",
        Some("require") if has_root => "verify-ca",
        _ => return url.clone(),
    };
    let mut url = url.clone();
    url.query_pairs_mut().append_pair("sslmode", mode);
    url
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
        match self {
            Self::Postgres(url) => write!(
                f,
                "postgres://{}{}",
                &url[url::Position::BeforeHost..url::Position::AfterPort],
                url.path()
            ),
            _ => self.file().ok().flatten().unwrap_or_default().display().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgConnectOptions;

    use super::*;

    #[test]
    fn an_address_means_what_it_does_to_libpq_or_its_options_are_named() {
        for (options, mode, ignored) in [
            ("sslmode=allow", "Prefer", ""),
            ("sslmode=require&sslrootcert=ca.pem", "VerifyCa", ""),
            ("sslmode=require&connect_timeout=3", "Require", "connect_timeout"),
            ("sslmode=verify-full&options[jit]=off&sslcrl=x", "VerifyFull", "sslcrl"),
        ] {
            let location: Location = format!("postgres://db/games?{options}").parse().unwrap();
            let read: PgConnectOptions = location.url().unwrap().parse().unwrap();
            assert_eq!(format!("{:?}", read.get_ssl_mode()), mode);
            assert_eq!(location.ignored_options().concat(), ignored);
        }
    }
}
