//! Small bridges between JavaScript's promises and values and Rust's.

use std::{cell::Cell, rc::Rc};

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Document, Window};

use crate::Pending;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    property(&window(), "document").unchecked_into()
}

/// `undefined` when `target` has no such property, as with an API that this browser lacks.
pub fn property(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

/// Whether `navigator` has this API. On plain http it lacks many.
pub fn navigator_has(api: &str) -> bool {
    property(&window().navigator(), api).is_truthy()
}

/// The object `{name: value}`.
pub fn object(name: &str, value: &JsValue) -> JsValue {
    let object = Object::new();
    let _ = Reflect::set(&object, &name.into(), value);
    object.into()
}

/// The cause of a failure, whether it was thrown as text, an exception or an error event.
pub fn cause(error: JsValue) -> String {
    let texts = [property(&error, "message"), property(&error, "name"), error];
    let text = texts.iter().filter_map(JsValue::as_string).find(|text| !text.is_empty());
    text.unwrap_or_else(|| "the browser gave no reason".to_owned())
}

/// Whether `error` is the exception of this name.
pub fn is_named(error: &JsValue, name: &str) -> bool {
    property(error, "name") == name
}

/// A promise that is settled from outside, usually by using its functions as event handlers.
pub struct Deferred {
    pub promise: Promise,
    pub resolve: Function,
    pub reject: Function,
}

impl Deferred {
    pub fn new() -> Self {
        let mut functions = (JsValue::UNDEFINED, JsValue::UNDEFINED);
        let promise =
            Promise::new(&mut |resolve, reject| functions = (resolve.into(), reject.into()));
        Self {
            promise,
            resolve: functions.0.unchecked_into(),
            reject: functions.1.unchecked_into(),
        }
    }
}

/// Settles as the first of `promises` does.
pub fn race(promises: &[&Promise]) -> JsFuture {
    Promise::race(&promises.iter().collect::<Array>()).into()
}

/// Resolves to `undefined` after a while.
pub fn delay(milliseconds: i32) -> Promise {
    let Deferred { promise, resolve, .. } = Deferred::new();
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds);
    promise
}

/// Runs `work` as a promise. Boxing it keeps one copy of the glue in the download.
pub fn promise(work: Pending<Result<JsValue, JsValue>>) -> Promise {
    future_to_promise(work)
}

/// Runs `work` and forgets it, for extras whose failure changes nothing for the player.
pub fn attempt(work: impl Future<Output = Result<JsValue, JsValue>> + 'static) {
    let _ = promise(Box::pin(async { Ok(work.await.unwrap_or_default()) }));
}

/// Begins `work` whether or not anyone waits for it, so that calls take effect in their order.
pub fn begin<T: 'static>(work: impl Future<Output = T> + 'static) -> Pending<T> {
    let output = Rc::new(Cell::new(None));
    let slot = Rc::clone(&output);
    let done = promise(Box::pin(async move {
        slot.set(Some(work.await));
        Ok(JsValue::UNDEFINED)
    }));
    Box::pin(async move {
        let _ = JsFuture::from(done).await;
        output.take().expect_throw("the promise resolves after the output is set")
    })
}

/// Runs jobs one after another, each whether or not the one before it failed.
#[derive(Default)]
pub struct Queue {
    last: Cell<Option<Promise>>,
}

impl Queue {
    /// Resolves once the jobs that are there now have ended.
    pub fn end(&self) -> JsFuture {
        self.push(Box::pin(async { Ok(JsValue::UNDEFINED) })).into()
    }

    pub fn push(&self, job: Pending<Result<JsValue, JsValue>>) -> Promise {
        let before = self.last.take();
        let outcome = promise(Box::pin(async {
            if let Some(before) = before {
                let _ = JsFuture::from(before).await;
            }
            job.await
        }));
        self.last.set(Some(outcome.clone()));
        outcome
    }
}
