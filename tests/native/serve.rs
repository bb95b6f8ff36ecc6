use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command},
    time::Duration,
};

use crate::{
    command::{command, run},
    support::gunzip,
};

const SERVE: &str = "serve --port 0 --no-open --store live.sqlite";

struct Server {
    child: Child,
    address: String,
    _folder: tempfile::TempDir,
}

impl Server {
    fn start() -> Self {
        Self::spawn(command(SERVE))
    }

    fn spawn(mut command: Command) -> Self {
        // Away from the checkout, so that only embedded files can be found.
        let folder = tempfile::tempdir().unwrap();
        let mut child = command.current_dir(&folder).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().into(), _folder: folder }
    }

    /// A read from it fails, rather than hang the test, if the server never answers or closes.
    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// The response's head, in lower case, and its body. HTTP/1.0 has no chunks to undo.
    fn request(&self, request: &str, headers: &str) -> (String, Vec<u8>) {
        let mut stream = self.connect();
        write!(stream, "{request} HTTP/1.0\r\nHost: localhost\r\n{headers}\r\n").unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let body = response
            .split_off(response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4);
        (String::from_utf8(response).unwrap().to_lowercase(), body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn it_serves_every_file_of_the_page_on_loopback() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    let list = fs::read_to_string("www/bundle/files.js").unwrap();
    let listed = list
        .lines()
        .filter(|line| line.contains("sha256-"))
        .filter_map(|line| line.split('"').nth(1));
    let paths: Vec<&str> = listed.chain(["sw.js", "www/bundle/files.js"]).collect();
    assert!(paths.len() > 10);
    for path in paths {
        let (head, body) = server.request(&format!("GET /{path}"), "");
        let kind = match path.rsplit('.').next().unwrap() {
            "js" => "text/javascript",
            "webmanifest" => "application/manifest+json",
            "svg" => "image/svg+xml",
            other => &format!("{}/{other}", if other == "png" { "image" } else { "text" }),
        };
        assert!(
            head.contains(&format!("content-type: {kind}")) && body == fs::read(path).unwrap(),
            "{path}: {head}"
        );
    }
}

#[test]
fn it_compresses_and_validates() {
    let (server, page) = (Server::start(), fs::read("index.html").unwrap());
    let (head, body) = server.request("GET /?from=qr", "Accept-Encoding: br, gzip\r\n");
    assert!(head.contains("content-encoding: gzip") && gunzip(&body) == page);
    for refusal in ["gzip;q=0", "gzip;Q=0", "GZIP ; q=0.000", "br", "gzip;q=0, *"] {
        let body = server.request("GET /", &format!("Accept-Encoding: {refusal}\r\n")).1;
        assert!(body == page, "{refusal}");
    }
    assert_eq!(server.request("HEAD /", "").1, b"");

    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let tag = tag.replace("w/", "W/");
    let (cached, body) = server
        .request("GET /", &format!("Accept-Encoding: gzip\r\nIf-None-Match: \"other\", {tag}\r\n"));
    assert!(cached.starts_with("http/1.0 304") && body.is_empty());
    for header in
        ["cache-control: no-cache", "x-content-type-options: nosniff", "vary: accept-encoding"]
    {
        assert!(head.contains(header) && cached.contains(header), "{header}");
    }
    assert!(head.contains("content-type: text/html; charset=utf-8"));
    assert!(
        server
            .request("GET /sw.js", &format!("If-None-Match: {tag}\r\n"))
            .0
            .starts_with("http/1.0 200")
    );
}

#[test]
fn it_serves_nothing_else() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/www/", "/www/../Cargo.toml", "/www/%2e%2e/Cargo.toml"] {
        assert!(server.request(&format!("GET {path}"), "").0.starts_with("http/1.0 404"), "{path}");
    }
    assert!(server.request("POST /", "").0.starts_with("http/1.0 405"));
}

#[test]
fn quiet_connections_are_dropped_unless_a_proxy_may_use_them_again() {
    let server = Server::start();
    let [mut silent, mut kept_alive, mut dripping] = [(); 3].map(|()| server.connect());
    write!(kept_alive, "HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
    write!(dripping, "GET / HTTP/1.1\r\nX-Slow: ").unwrap();
    let is_refused = |_| {
        std::thread::sleep(Duration::from_millis(200));
        dripping.write_all(b"z").is_err()
    };
    assert!((0..300).any(is_refused));
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
    // A proxy on this machine may still send its next request on the connection that it kept.
    write!(kept_alive, "HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    assert_eq!(std::io::read_to_string(kept_alive).unwrap().matches("HTTP/1.1 200").count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn it_answers_again_after_running_out_of_descriptors() {
    let server = Server::spawn(crate::command::limited_command("-n 64", SERVE));
    let _idle: Vec<TcpStream> = (0..80).map(|_| server.connect()).collect();
    assert!(server.request("GET /", "").0.starts_with("http/1.0 200"));
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = run(&format!("serve --no-open --port {port}"), b"");
    assert!(!output.succeeded && output.stderr.contains(&format!("port {port} is already in use")));
}
