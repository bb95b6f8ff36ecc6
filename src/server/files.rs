//! The page's files, and how each is sent. Nothing is read from disk.

use std::{
    borrow::Cow,
    future::ready,
    hash::{DefaultHasher, Hasher},
};

use anyhow::Result;
use axum::{
    Router,
    body::{Body, Bytes},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};
use headers::{ContentType, ETag, HeaderMapExt, IfNoneMatch};
use tower_http::{compression::CompressionLayer, set_header::SetResponseHeaderLayer};

#[derive(rust_embed::Embed)]
#[folder = "www"]
#[prefix = "/www/"]
struct Www;

pub fn router() -> Result<Router> {
    let index = serve_file("index.html", include_bytes!("../../index.html").into())?;
    let mut router = Router::new()
        .route("/", index.clone())
        .route("/index.html", index)
        .route("/sw.js", serve_file("sw.js", include_bytes!("../../sw.js").into())?);
    for (path, file) in Www::iter().filter_map(|path| Some((path.clone(), Www::get(&path)?))) {
        router = router.route(&path, serve_file(&path, file.data)?);
    }
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Ok(router.fallback(|| ready((StatusCode::NOT_FOUND, "Not found\n"))).layer((
        // Names stay the same from version to version, so a browser must always ask.
        always(header::CACHE_CONTROL, "no-cache"),
        always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        always(header::VARY, "Accept-Encoding"),
        // By this a page knows that its host has clubs, with no request that a static host would fail.
        always(HeaderName::from_static("marubatsu-server"), "1"),
        CompressionLayer::new(),
    )))
}

fn serve_file(name: &str, contents: Cow<'static, [u8]>) -> Result<MethodRouter> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&contents);
    // The tag is weak, because it stands for the compressed form too.
    let tag: ETag = format!("W/\"{:x}\"", hasher.finish()).parse()?;
    let (kind, contents) = (content_type(name)?, Bytes::from_owner(contents));
    Ok(get(move |request: HeaderMap| {
        let cached = request.typed_get::<IfNoneMatch>();
        let mut response = StatusCode::NOT_MODIFIED.into_response();
        if cached.is_none_or(|cached| cached.precondition_passes(&tag)) {
            response = Response::new(Body::from(contents));
            response.headers_mut().typed_insert(kind);
        }
        response.headers_mut().typed_insert(tag);
        ready(response)
    }))
}

fn content_type(name: &str) -> Result<ContentType> {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    Ok(format!("{kind}{charset}").parse()?)
}
