//! Keeps WebKitGTK from crashing a sound page.
//!
//! It signals the page's thread whenever it has compiled a wasm function, and a signal that lands
//! in running wasm now and then corrupts it. A thread that waits for the compiler runs none.

use std::env;

/// The page's process reads these from the environment, and has no other way to be told.
const OPTIONS: [(&str, &str); 2] = [
    ("JSC_useConcurrentJIT", "false"),
    // The optimising compiler is too slow to wait for.
    ("JSC_useOMGJIT", "false"),
];

/// Call it first of all, while the program has one thread.
#[expect(unsafe_code, reason = "another thread could be reading the environment")]
pub fn compile_wasm_in_turn() {
    for (name, value) in OPTIONS.into_iter().filter(|(name, _)| env::var_os(name).is_none()) {
        // SAFETY: No other thread has been started yet.
        unsafe { env::set_var(name, value) };
    }
}
