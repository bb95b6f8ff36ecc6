//! Servers and their stores, on loopback, which go away when they are dropped.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use sqlx::{AnyConnection, Connection};
use tempfile::{NamedTempFile, TempDir};

pub struct Store {
    pub folder: TempDir,
    /// PostgreSQL's.
    port: Option<u16>,
}

impl Store {
    pub fn sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), port: None }
    }

    pub fn postgres() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let store = Self { folder: TempDir::new().unwrap(), port: Some(port) };
        assert!(store.control("start"));
        store
    }

    pub fn location(&self) -> String {
        match self.port {
            Some(port) => {
                format!("postgres://postgres:hunter2@127.0.0.1:{port}/postgres?passwd=hunter2")
            }
            None => self.folder.path().join("live.sqlite").display().to_string(),
        }
    }

    /// Starts or stops PostgreSQL, and says whether that worked.
    pub fn control(&self, verb: &str) -> bool {
        self.port.is_some_and(|port| {
            let mut script =
                Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres.sh"));
            script
                .arg(verb)
                .arg(self.folder.path())
                .arg(port.to_string())
                .status()
                .unwrap()
                .success()
        })
    }

    pub fn is_postgres(&self) -> bool {
        self.port.is_some()
    }

    pub async fn execute(&self, sql: &'static str) {
        sqlx::raw_sql(sql).execute(&mut self.connect().await).await.unwrap();
    }

    /// The first column of a query's rows, joined by spaces.
    pub async fn select(&self, sql: &'static str) -> String {
        let rows = sqlx::query_scalar::<_, String>(sql).fetch_all(&mut self.connect().await).await;
        rows.unwrap().join(" ")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let url = if self.is_postgres() {
            self.location()
        } else {
            format!("sqlite://{}?mode=rwc", self.location())
        };
        AnyConnection::connect(&url).await.unwrap()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.control("stop");
    }
}

pub fn marubatsu() -> Command {
    // Tests and examples are built one folder below the command.
    let own = std::env::current_exe().unwrap();
    Command::new(own.parent().map(|it| Path::with_file_name(it, "marubatsu")).unwrap())
}

/// Dropping it sends SIGKILL.
pub struct Server {
    pub process: Child,
    pub address: String,
    log: NamedTempFile,
}

impl Server {
    pub fn start(store: &Store, flags: &str) -> Self {
        let mut command = Self::command(flags);
        // With PostgreSQL, the server's key is in the data folder.
        Self::spawn(
            command.args(["--store", &store.location()]).env("XDG_DATA_HOME", store.folder.path()),
        )
    }

    pub fn command(flags: &str) -> Command {
        let mut command = marubatsu();
        command
            .args(["serve", "--port", "0", "--no-open"])
            .args(flags.split_whitespace())
            .env_clear();
        command
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process =
            command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().into(), log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// A server may answer before it has logged why.
    pub async fn expect_in_log(&self, words: &str) {
        for _ in 0..600 {
            if self.log().contains(words) {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("its log never had “{words}”: {}", self.log());
    }

    /// The status and the body.
    pub fn get(&self, path: &str) -> (u16, String) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    pub async fn wait_for_health(&self, status: u16) {
        for _ in 0..600 {
            if self.get("/health").0 == status {
                return;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        panic!("its health never became {status}: {}", self.log());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
