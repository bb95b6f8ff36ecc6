use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub succeeded: bool,
}

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marubatsu"));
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

pub fn finish(mut child: Child, input: &[u8]) -> Output {
    // The program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        stdout: text(output.stdout),
        stderr: text(output.stderr),
        succeeded: output.status.success(),
    }
}
