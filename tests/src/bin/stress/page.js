// The parts of the trials that run in the page, where they are not slowed by a driver.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const pause = () => new Promise((done) => setTimeout(done, 5));

/**
 * Plays a scholar's mate from wherever the game on screen stands, until its card shows.
 */
export async function playToMate() {
  const moves = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"];
  while (!document.querySelector("dialog:modal")) {
    for (const square of moves[all("[data-ply]").length]?.match(/../g) ?? []) {
      all(`[data-square=${square}]`)[0].click();
      await pause();
    }
    await pause();
  }
}

/** Starts playing game after game, and returns at once. */
export function playForEver() {
  const rematch = () => all("dialog:modal .primary")[0]?.click();
  const play = () => void playToMate().then(rematch).then(pause).then(play);
  play();
}

/** The bytes of the interface's wasm memory. Starting it again only gives the running instance. */
export async function wasmBytes() {
  const { default: start } = await import(new URL("bisaat-ui.js", document.baseURI).href);
  return (await start()).memory.buffer.byteLength;
}

/** Keeps every tap in this page: no link, window or share sheet leads out of it. */
export function stayHere() {
  window.open = () => null;
  Reflect.deleteProperty(Navigator.prototype, "share");
  const onLink = (/** @type {Event} */ event) => {
    if (event.target instanceof Element && event.target.closest("a[href]")) event.preventDefault();
  };
  addEventListener("click", onLink, true);
}

/**
 * What the screen shows, and a control on it, which `chance` from 0 to 1 picks. A board counts as
 * several controls, and a square that the piece in hand can reach as the likeliest of them.
 * @param {number} chance
 */
export function survey(chance) {
  const scope = document.querySelector("dialog:modal") ? "dialog:modal" : "body";
  const controls = all(`${scope} :is(button, input, textarea, summary):not([data-square], :disabled)`);
  const [squares, hinted] = [all(`${scope} [data-square]`), all(`${scope} [data-square]:is(.dot, .capture)`)];
  const movable = squares.filter((square) => square.matches(`[data-mover=${square.getAttribute("data-holds")}] *`));
  const pools = [controls, squares, movable, ...Array(4).fill(hinted)].filter((it) => it.length);
  const scaled = chance * pools.length;
  const pool = pools[Math.floor(scaled)] ?? [];
  const chosen = pool[Math.floor((scaled % 1) * pool.length)];
  chosen?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = (chosen ?? document.body).getBoundingClientRect();
  return {
    point: [x + width / 2, y + height / 2].map(Math.round),
    title: all("main h1")[0]?.textContent ?? "",
    alive: all(".announcer").length > 0,
    depth: Number(history.state),
    plies: all("[data-ply]").length,
  };
}
