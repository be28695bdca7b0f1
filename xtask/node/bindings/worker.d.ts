// The part of wasm-bindgen's output that ui/worker/loader.js uses.
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  answer(question: string): string;
  Detector: new () => { feed(bytes: Uint8Array): void; encoding(): string };
};
