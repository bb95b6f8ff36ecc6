//! The page's files, and how each is sent. Nothing is read from disk.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::cli::gzip::gzip;

const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! embed {
    ($($path:literal => $kind:expr,)*) => {
        [$((concat!("/", $path), $kind, include_bytes!(concat!("../../../", $path)) as &[u8])),*]
    };
}

pub fn router() -> io::Result<Router> {
    let files = embed! {
        "index.html" => "text/html; charset=utf-8",
        "sw.js" => SCRIPT,
        "www/loader.js" => SCRIPT,
        "www/bundle/marubatsu.js" => SCRIPT,
        "www/bundle/book.js" => SCRIPT,
        "www/bundle/files.js" => SCRIPT,
        "www/style.css" => "text/css; charset=utf-8",
        "www/manifest.webmanifest" => "application/manifest+json",
        "www/icons/icon.svg" => "image/svg+xml",
        "www/icons/icon-180.png" => "image/png",
        "www/icons/icon-192.png" => "image/png",
        "www/icons/icon-512.png" => "image/png",
    };
    let mut router = Router::new();
    for (path, kind, plain) in files {
        let mut hasher = DefaultHasher::new();
        plain.hash(&mut hasher);
        let file = File { kind, plain, gzipped: gzip(plain)?.into(), hash: hasher.finish() };
        let handler = get(move |request: HeaderMap| std::future::ready(file.respond(&request)));
        if path == "/index.html" {
            router = router.route("/", handler.clone());
        }
        router = router.route(path, handler);
    }
    Ok(router.fallback(|| std::future::ready((StatusCode::NOT_FOUND, "Not found\n"))))
}

#[derive(Clone)]
struct File {
    kind: &'static str,
    plain: &'static [u8],
    gzipped: Bytes,
    hash: u64,
}

impl File {
    fn respond(&self, request: &HeaderMap) -> Response {
        let listed = |name| {
            let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
            values.flat_map(|value| value.split(',')).map(str::trim)
        };
        let compress = self.gzipped.len() < self.plain.len()
            && listed(header::ACCEPT_ENCODING).any(allows_gzip);
        let tag = format!("\"{:x}{}\"", self.hash, if compress { "-gzip" } else { "" });
        let is_cached = listed(header::IF_NONE_MATCH)
            .any(|theirs| theirs == "*" || theirs.trim_start_matches("W/") == tag);
        let headers = [
            (header::CONTENT_TYPE, self.kind),
            (header::ETAG, &tag),
            // Names stay the same from version to version, so a browser must always ask.
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "Accept-Encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        if is_cached {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if compress {
            (headers, [(header::CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (headers, self.plain).into_response()
        }
    }
}

/// Reads one item of `Accept-Encoding`, in which a weight of zero refuses a coding.
fn allows_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    coding.trim().eq_ignore_ascii_case("gzip")
        && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
}
