use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    process::Child,
};

use crate::{
    command::{command, run},
    support::gunzip,
};

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        // Away from the checkout, so that only embedded files can be found.
        let mut child =
            command("serve --port 0 --no-open").current_dir(std::env::temp_dir()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: line.split('/').nth(2).unwrap().into() }
    }

    /// The response's head, in lower case, and its body.
    fn request(&self, request: &str, headers: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n"
        )
        .unwrap();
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
    assert_eq!(server.request("GET /", "Accept-Encoding: gzip;q=0\r\n").1, page);
    assert_eq!(server.request("HEAD /", "").1, b"");

    let tag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let (head, body) =
        server.request("GET /", &format!("Accept-Encoding: gzip\r\nIf-None-Match: W/{tag}\r\n"));
    assert!(head.starts_with("http/1.1 304") && body.is_empty());
    assert!(
        server
            .request("GET /sw.js", &format!("If-None-Match: {tag}\r\n"))
            .0
            .starts_with("http/1.1 200")
    );
}

#[test]
fn it_serves_nothing_else() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/www/", "/www/../Cargo.toml", "/www/%2e%2e/Cargo.toml"] {
        assert!(server.request(&format!("GET {path}"), "").0.starts_with("http/1.1 404"), "{path}");
    }
    assert!(server.request("POST /", "").0.starts_with("http/1.1 405"));
}

#[test]
fn a_busy_port_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let output = run(&format!("serve --no-open --port {port}"), b"");
    assert!(!output.succeeded && output.stderr.contains(&format!("port {port} is already in use")));
}
