// Runs the engine, or decodes a file, in a Web Worker. The page sends the compiled module with each
// job, so a worker that replaces a cancelled one has nothing to compile.

importScripts("worker.js");

/** @type {Promise<unknown> | undefined} */
let started;

/** The file's text as UTF-8. It is read twice, so that it is never in memory whole. @param {Blob} file */
async function decode(file) {
  const [detector, reader] = [new wasm_bindgen.Detector(), file.stream().getReader()];
  for (let read = await reader.read(); !read.done; read = await reader.read()) detector.feed(read.value);
  const text = file.stream().pipeThrough(new TextDecoderStream(detector.encoding()));
  return new Response(text.pipeThrough(new TextEncoderStream())).blob();
}

/** @param {MessageEvent<[WebAssembly.Module, string | Blob]>} event A question, or a file. */
self.onmessage = async ({ data: [engine, job] }) => {
  try {
    await (started ??= wasm_bindgen({ module_or_path: engine }));
    self.postMessage(typeof job === "string" ? wasm_bindgen.answer(job) : await decode(job));
  } catch (error) {
    self.postMessage({ message: String(error) });
  }
};
