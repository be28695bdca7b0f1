// Starts the interface and, in a browser, the service worker that keeps it offline. If the
// interface crashes, this shows the way back.

const splash = /** @type {HTMLElement} */ (document.querySelector(".boot"));
const root = document.documentElement;
const isApp = "__TAURI_INTERNALS__" in window;
/** The base is the folder of this version, two below the site's own. */
const onSite = (/** @type {string} */ path) => new URL(`../../${path}`, document.baseURI);

/** Waits until a screen shows that is waiting for nothing. */
function firstScreen() {
  return new Promise((done) => {
    const look = () => {
      if (document.querySelector(".boot, .waiting") || !document.querySelector("main")) return;
      changes.disconnect();
      done(undefined);
    };
    const changes = new MutationObserver(look);
    changes.observe(document.body, { childList: true, subtree: true });
    look();
  });
}

/** Only a browser on https or localhost has service workers, and the app needs none. */
async function keepOffline() {
  if (isApp || !("serviceWorker" in navigator)) return;
  // On a slow line its download would hold up a room, or whatever else a link leads to.
  await firstScreen();
  await navigator.serviceWorker.register(onSite(root.hasAttribute("data-no-simd") ? "sw.js?no-simd" : "sw.js"));
  const registration = await navigator.serviceWorker.ready;
  registration.active?.postMessage(document.baseURI);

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
  const { crashTitle, crashAbout, crashRestart, crashHome } = root.dataset;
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
      button("", crashHome, () => location.replace(onSite("?home"))),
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
root.toggleAttribute("data-flat-text", isWebKitGtk);

if (isApp && navigator.vendor.startsWith("Apple") && "ontouchstart" in window) {
  document.head.append(make("script", { type: "module", src: "swipe.js" }));
}

async function start() {
  const glue = await import("./bisaat-ui.js");
  const drawings = fetchDrawings();
  const program = await Reflect.get(window, "program");
  if (!(program instanceof WebAssembly.Module)) throw program;
  await glue.default({ module_or_path: program });
  // The browser may drop a picture that nothing holds.
  setTimeout(() => drawings.splice(0), 10_000);
  keepOffline().catch((error) => console.warn("Bisaat will not work offline:", error));
}

// Otherwise `check.js` has said what to update.
if (!root.hasAttribute("data-outdated")) {
  start().catch((error) => {
    console.error("Bisaat could not start:", error);
    showWayBack();
  });
}
