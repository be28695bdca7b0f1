//! The engine and the text decoder as a Web Worker. `loader.js` hands it each job.

use std::time::Duration;

use bisaat_engine::Control;
use bisaat_protocol::ThinkError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Stopwatch {
    start: f64,
}

impl Control for Stopwatch {
    fn elapsed(&self) -> Duration {
        Duration::from_micros(((now() - self.start) * 1000.0) as u64)
    }

    /// The page cancels a search by ending its worker.
    fn cancelled(&self) -> bool {
        false
    }
}

/// Takes a `Question` and gives a `Result<Answer, ThinkError>`, both as JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let stopwatch = Stopwatch { start: now() };
    let answer = serde_json::from_str(question)
        .map_err(|error| ThinkError::Failed(format!("a bad question: {error}")))
        .and_then(|question| bisaat_engine::answer(&question, &stopwatch));
    Ok(serde_json::to_string(&answer)?)
}

/// Tells a file's encoding from its bytes, which come in pieces.
#[wasm_bindgen]
#[derive(Default)]
pub struct Detector(bisaat_text::Detector);

#[wasm_bindgen]
impl Detector {
    /// One that has seen nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next piece.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.feed(bytes);
    }

    /// The name that `TextDecoder` takes.
    pub fn encoding(self) -> String {
        self.0.encoding().name().to_owned()
    }
}

fn main() {}
