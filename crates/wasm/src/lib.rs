//! The engine for Workers and Node. Conversions only: `docs/wasm.md` describes the interface.

mod host;
mod request;
mod result;

use std::cell::RefCell;

use js_sys::{Function, JSON};
use narabe_engine::{Engine, Level, Request};
use narabe_rules::{Board, Rule, Size, Stone};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::host::JsHost;
use crate::request::SearchRequest;
use crate::result::{BenchResult, SearchResult};

const TABLE_BYTES: usize = 32 << 20;

thread_local! {
    /// Taken out for the time of a search, so that a progress callback may start another.
    static ENGINE: RefCell<Option<Engine>> = const { RefCell::new(None) };
}

/// Builds the tables while the module loads, so that the first search has all of its time.
#[wasm_bindgen(start, private)]
fn warm_up() {
    let mut engine = Engine::new(TABLE_BYTES);
    let glance = Request { depth: Some(1), ..Request::default() };
    engine.search(Rule::Freestyle, &Board::new(Size::STANDARD), Stone::Black, &glance, &mut JsHost::start());
    ENGINE.set(Some(engine));
}

/// Searches a 15x15 position at full strength, and returns a `SearchResult` as JSON.
#[wasm_bindgen]
pub fn search_best_move(
    #[wasm_bindgen(unchecked_param_type = "Int8Array")] cells: JsValue,
    #[wasm_bindgen(js_name = isBlackTurn, unchecked_param_type = "boolean")] is_black_turn: JsValue,
    #[wasm_bindgen(js_name = thinkTimeMs, unchecked_param_type = "number")] think_time_ms: JsValue,
    #[wasm_bindgen(js_name = allowedMoves, unchecked_optional_param_type = "Uint8Array")] allowed: JsValue,
) -> Result<String, JsError> {
    let host = JsHost::start();
    let request = SearchRequest {
        size: Size::STANDARD.width().into(),
        cells: argument("cells", cells)?,
        is_black_turn: argument("isBlackTurn", is_black_turn)?,
        think_time_ms: argument("thinkTimeMs", think_time_ms)?,
        allowed_moves: argument("allowedMoves", allowed)?,
        ..SearchRequest::default()
    };
    let json = JSON::stringify(&run(&request, host)?);
    json.map(String::from).map_err(|_| JsError::new("cannot write the result as JSON"))
}

/// Searches a position. `onProgress` gets the result of each completed depth, and `shouldStop` is asked
/// every few hundred nodes whether to give the best move so far.
#[wasm_bindgen(unchecked_return_type = "SearchResult")]
pub fn search(
    #[wasm_bindgen(unchecked_param_type = "SearchRequest")] request: JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(result: SearchResult) => void")]
    on_progress: Option<Function>,
    #[wasm_bindgen(js_name = shouldStop, unchecked_optional_param_type = "() => boolean")]
    should_stop: Option<Function>,
) -> Result<JsValue, JsError> {
    let mut host = JsHost::start();
    (host.on_progress, host.should_stop) = (on_progress, should_stop);
    run(&argument("request", request)?, host)
}

/// How many levels there are. The last is full strength.
#[wasm_bindgen]
pub fn level_count() -> u8 {
    Level::MAX.number()
}

/// The same fixed searches as `narabe bench`.
#[wasm_bindgen(unchecked_return_type = "BenchResult")]
pub fn bench() -> Result<JsValue, JsError> {
    to_js(&BenchResult::from(narabe_engine::bench(&mut JsHost::start())))
}

fn run(asked: &SearchRequest, mut host: JsHost) -> Result<JsValue, JsError> {
    let board = asked.board()?;
    let request = asked.request(board.size())?;
    let mut engine = ENGINE.take().unwrap_or_else(|| Engine::new(TABLE_BYTES));
    let report = engine.search(Rule::Freestyle, &board, asked.to_move(), &request, &mut host);
    ENGINE.set(Some(engine));
    to_js(&SearchResult::from(&report))
}

fn argument<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| JsError::new(&format!("cannot read {name}: {error}")))
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
