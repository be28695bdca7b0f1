//! Web Workers, one for each search that is running or file that is being decoded.
//! A busy worker reads no messages, so cancelling ends it; the compiled engine is kept.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use bisaat_protocol::{Answer, Question, Request, RequestId, ThinkError};
use js_sys::{Array, Function, Promise, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Worker};

use crate::js::{self, Deferred};

// Both resolve against the page's `<base>`, and so belong to the page's own version.
const LOADER: &str = "worker-loader.js";
const ENGINE: &str = "worker_bg.wasm";
const ENGINE_WITHOUT_SIMD: &str = "worker-scalar_bg.wasm";

/// Enough for a bot and the evaluation bar. Each idle worker holds the engine's memory.
const MAX_IDLE: usize = 2;
/// A cancel overtakes its request only by moments, so a short memory of them is enough.
const MAX_EARLY_CANCELS: usize = 64;

#[derive(Default)]
pub struct Workers {
    engine: Cell<Option<Promise>>,
    idle: RefCell<Vec<Worker>>,
    /// Each running request, with the function that stops it.
    running: RefCell<Vec<(RequestId, Function)>>,
    cancelled: RefCell<Vec<RequestId>>,
}

impl Workers {
    pub async fn think(self: Rc<Self>, request: Request) -> Result<Answer, ThinkError> {
        if self.cancelled.borrow().contains(&request.id) {
            return Err(ThinkError::Cancelled);
        }
        let idle = self.idle.borrow_mut().pop();
        let worker = idle.map_or_else(|| Worker::new(LOADER), Ok).map_err(failure)?;
        let reply = Deferred::new();
        self.running.borrow_mut().push((request.id, reply.reject.clone()));
        let outcome = self.ask(&worker, &request.question, reply).await;
        self.running.borrow_mut().retain(|(id, _)| *id != request.id);

        if outcome.is_ok() && self.idle.borrow().len() < MAX_IDLE {
            self.idle.borrow_mut().push(worker);
        } else {
            worker.terminate();
        }
        serde_json::from_str(&outcome.map_err(failure)?)
            .map_err(|error| ThinkError::Failed(error.to_string()))?
    }

    pub fn cancel(&self, id: RequestId) {
        if let Some((_, stop)) = self.running.borrow().iter().find(|running| running.0 == id) {
            let _ = stop.call1(&JsValue::UNDEFINED, &JsValue::NULL);
            return;
        }
        let mut cancelled = self.cancelled.borrow_mut();
        cancelled.insert(0, id);
        cancelled.truncate(MAX_EARLY_CANCELS);
    }

    /// The text of a file, as UTF-8.
    pub async fn decode(&self, file: &Blob) -> Result<Blob, JsValue> {
        let worker = Worker::new(LOADER)?;
        let reply = self.run(&worker, file, Deferred::new()).await;
        worker.terminate();
        reply?.dyn_into()
    }

    /// The engine's answer as JSON. A cancel rejects `reply` with `null`.
    async fn ask(
        &self,
        worker: &Worker,
        question: &Question,
        reply: Deferred,
    ) -> Result<String, JsValue> {
        let question = serde_json::to_string(question).map_err(|error| error.to_string())?;
        let data = self.run(worker, &question.into(), reply).await?;
        data.as_string().ok_or(data)
    }

    /// Gives `job` to the worker, and waits for its reply. That is `{message}` if the job failed.
    async fn run(
        &self,
        worker: &Worker,
        job: &JsValue,
        reply: Deferred,
    ) -> Result<JsValue, JsValue> {
        worker.set_onmessage(Some(&reply.resolve));
        worker.set_onerror(Some(&reply.reject));
        let engine = js::race(&[&reply.promise, &self.engine()]).await.inspect_err(|error| {
            // The next request downloads it again, in case the network was at fault.
            if !error.is_null() {
                self.engine.take();
            }
        })?;
        worker.post_message(&Array::of2(&engine, job))?;
        Ok(js::property(&js::race(&[&reply.promise]).await?, "data"))
    }

    fn engine(&self) -> Promise {
        // `check.js` has found out.
        let root = js::document().document_element();
        let lacks_simd = root.is_some_and(|root| root.has_attribute("data-no-simd"));
        let file = if lacks_simd { ENGINE_WITHOUT_SIMD } else { ENGINE };
        let compile = || WebAssembly::compile_streaming(&js::window().fetch_with_str(file));
        let engine = self.engine.take().unwrap_or_else(compile);
        self.engine.set(Some(engine.clone()));
        engine
    }
}

fn failure(error: JsValue) -> ThinkError {
    if error.is_null() {
        ThinkError::Cancelled
    } else {
        ThinkError::Failed(format!("the engine could not run: {}", js::cause(error)))
    }
}
