// The part of wasm-bindgen's output that ui/boot.js uses.
export default function start(options: { module_or_path: WebAssembly.Module | string }): Promise<unknown>;
