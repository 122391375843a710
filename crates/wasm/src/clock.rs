use js_sys::Function;
use narabe_engine::{Host, Report};
use wasm_bindgen::prelude::*;

use crate::result::SearchResult;

#[wasm_bindgen]
extern "C" {
    /// A global in pages, Workers and Node alike.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Gives the engine JavaScript's time, and hands its progress to a callback.
pub(crate) struct Clock {
    started_ms: f64,
    on_progress: Option<Function>,
}

impl Clock {
    pub(crate) fn start(on_progress: Option<Function>) -> Self {
        Self { started_ms: now(), on_progress }
    }
}

impl Host for Clock {
    fn elapsed_ms(&self) -> f64 {
        now() - self.started_ms
    }

    fn progress(&mut self, report: &Report) {
        if let Some(callback) = &self.on_progress
            && let Ok(result) = crate::to_js(&SearchResult::from(report))
        {
            // What a callback throws must not cost the move.
            drop(callback.call1(&JsValue::UNDEFINED, &result));
        }
    }
}
