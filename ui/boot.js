// Starts the interface and, in a browser, the service worker that keeps it offline. If the
// interface crashes, this shows the way back.

const splash = /** @type {HTMLElement} */ (document.querySelector(".boot"));

/** Only a browser on https or localhost has service workers, and the app needs none. */
async function keepOffline() {
  if ("__TAURI_INTERNALS__" in window || !("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register("/sw.js");
  const registration = await navigator.serviceWorker.ready;
  registration.active?.postMessage(document.baseURI);

  const root = document.documentElement;
  const keepLanguage = () => registration.active?.postMessage({ language: root.lang });
  new MutationObserver(keepLanguage).observe(root, { attributeFilter: ["lang"] });
  keepLanguage();
}

/** Reads the default drawings while the program compiles, so that the first board comes whole. */
function fetchDrawings() {
  const roles = ["king", "queen", "rook", "bishop", "knight", "pawn"];
  const pieces = ["white", "black"].flatMap((side) => roles.map((role) => `pieces/staunton/${side}-${role}`));
  return [...pieces, "boards/paper"].map((name) => make("img", { src: `${name}.svg` }));
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {Node[]} children
 */
function make(tag, properties, children = []) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Replaces the page. The interface has left the words for it: see `src/page/crash.rs`. */
function showWayBack() {
  if (document.querySelector(".crash")) return;
  const { crashTitle, crashAbout, crashRestart, crashHome } = document.documentElement.dataset;
  if (!crashTitle) {
    for (const words of splash.querySelectorAll(".boot-failure")) words.setAttribute("role", "alert");
    document.body.replaceChildren(splash);
    return;
  }
  const button = (/** @type {string} */ kind, textContent = "", onclick = () => {}) =>
    make("button", { type: "button", className: `button ${kind}`, textContent, onclick });
  const title = make("h1", { textContent: crashTitle, tabIndex: -1 });
  const page = make("main", { className: "boot crash" }, [
    ...splash.querySelectorAll("img"),
    title,
    make("p", { textContent: crashAbout }),
    make("div", { className: "button-stack" }, [
      button("primary", crashRestart, () => location.reload()),
      // The screen that a start opens on may itself be the cause.
      button("", crashHome, () => location.replace("/?home")),
    ]),
  ]);
  document.body.replaceChildren(page);
  title.focus();
}

// A panic is a trap. Neither a trap nor an exception runs the destructors of the frames that it
// cuts through, so after either the program's state cannot be trusted.
const isTrap = (/** @type {unknown} */ error) => error instanceof WebAssembly.RuntimeError;
addEventListener("error", ({ error }) => {
  if (isTrap(error) || error?.stack?.includes("wasm-function")) showWayBack();
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (isTrap(reason)) showWayBack();
});

// WebKitGTK draws every glyph of a word at one height, which Nastaliq cannot bear: see `urdu.css`.
const isWebKitGtk = navigator.vendor.startsWith("Apple") && navigator.platform.startsWith("Linux");
document.documentElement.toggleAttribute("data-flat-text", isWebKitGtk);

try {
  const [{ program }, glue] = await Promise.all([import("./program.js"), import("./bisaat-ui.js")]);
  const drawings = fetchDrawings();
  await glue.default({ module_or_path: await program });
  // The browser may drop a picture that nothing holds.
  setTimeout(() => drawings.splice(0), 10_000);
  // After the start, so that the engine's download never delays the board.
  keepOffline().catch((error) => console.warn("Bisaat will not work offline:", error));
} catch (error) {
  console.error("Bisaat could not start:", error);
  showWayBack();
}
