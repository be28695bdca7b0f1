// Fetches and compiles the interface. The page runs this ahead of its styles, and does not preload
// the file instead, which WebKit would then load twice.

const FILE = "bisaat-ui_bg.wasm";

/** The module, or else the file, for wasm-bindgen to try a slower way and to say what is wrong. */
export const program = WebAssembly.compileStreaming(fetch(FILE)).catch(() => FILE);
