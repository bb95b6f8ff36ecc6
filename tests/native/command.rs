use std::{
    io::{self, Write},
    process::{Child, Command, Stdio},
    thread,
};

const BINARY: &str = env!("CARGO_BIN_EXE_marubatsu");

pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub succeeded: bool,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
}

pub fn command(arguments: &str) -> Command {
    piped(Command::new(BINARY), arguments)
}

/// The command under a limit such as `-n 64`, as `ulimit` takes it.
#[cfg(target_os = "linux")]
pub fn limited_command(limit: &str, arguments: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "sh", BINARY]);
    piped(shell, arguments)
}

fn piped(mut command: Command, arguments: &str) -> Command {
    command
        .args(arguments.split(' '))
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: &[u8]) -> Output {
    finish(command(arguments).spawn().unwrap(), input)
}

/// Runs with standard output closed from the start, as `| true` leaves it.
pub fn run_unread(arguments: &str, input: &[u8]) -> Output {
    let (_, writer) = io::pipe().unwrap();
    finish(command(arguments).stdout(writer).spawn().unwrap(), input)
}

pub fn finish(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        stdout: text(output.stdout),
        stderr: text(output.stderr),
        succeeded: output.status.success(),
        status: output.status.code(),
    }
}
