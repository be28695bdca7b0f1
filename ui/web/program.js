// Fetches and compiles the interface. It is a classic script, so that it runs before the styles are
// read. A preloaded file would start as soon, but WebKit would load it twice.

{
  const WASM = "application/wasm";

  /** A static host may not know the type, which streaming requires. @param {Response | PromiseLike<Response>} source */
  const typed = async (source) => {
    const response = await source;
    const isFit = !response.ok || response.headers.get("content-type") === WASM;
    return isFit ? response : new Response(response.body, { headers: { "content-type": WASM } });
  };

  // The features' loader and the engine's use these too.
  const { compileStreaming, instantiateStreaming } = WebAssembly;
  WebAssembly.compileStreaming = (source) => compileStreaming(typed(source));
  WebAssembly.instantiateStreaming = (source, imports) => instantiateStreaming(typed(source), imports);

  // The module, or else why there is none.
  Reflect.set(window, "program", WebAssembly.compileStreaming(fetch("bisaat-ui_bg.wasm")).catch((error) => error));
}
