//! Answers requests for the embedded files.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use rust_embed::{Embed, EmbeddedFile};

/// The site that the build script provided.
#[derive(Embed)]
#[folder = "$NARABE_EMBEDDED_SITE"]
pub(crate) struct BuiltSite;

pub(crate) async fn index<Site: Embed>(request: HeaderMap) -> Response {
    file::<Site>(Path("index.html".to_owned()), request).await
}

pub(crate) async fn file<Site: Embed>(Path(path): Path<String>, request: HeaderMap) -> Response {
    let Some(file) = Site::get(&path) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let tag = content_tag(&file);
    // The tag is weak because it stands for the plain and the compressed form alike.
    let etag = [(ETAG, format!("W/{tag}"))];
    // The Wasm module keeps its name between versions, so browsers must ask each time.
    let caching = [(CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
    if client_has(&request, &tag) {
        return (StatusCode::NOT_MODIFIED, etag, caching).into_response();
    }
    (etag, caching, [(CONTENT_TYPE, content_type(&file))], file.data).into_response()
}

fn content_tag(file: &EmbeddedFile) -> String {
    let hash = file.metadata.sha256_hash();
    format!("\"{}\"", hash[..16].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn client_has(request: &HeaderMap, tag: &str) -> bool {
    let lists = request.get_all(IF_NONE_MATCH).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|held| {
        let held = held.trim().trim_start_matches("W/");
        held == tag || held == "*"
    })
}

fn content_type(file: &EmbeddedFile) -> String {
    match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    }
}
