// The harness's eyes in the page. `Player::call` runs one export at a time.

/** @typedef {{ Ok: number[] } | { Err: string }} Located */

/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];

/** Without the marks that keep right-to-left names apart. @param {string} text */
const plain = (text) => text.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim();

/** @param {Element} element */
const wordsIn = (element) => plain(element instanceof HTMLElement ? element.innerText : "");

/** @param {Node} node */
const isField = (node) => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;

/**
 * The words that a screen reader would take from a node.
 * @param {Node} node
 * @returns {string}
 */
function spoken(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.getAttribute("aria-hidden") === "true") return "";
  const label = node.getAttribute("aria-label") ?? node.getAttribute("alt");
  const parts = isField(node) ? node.labels : node.childNodes;
  return label ?? [...(parts ?? [])].filter((part) => !isField(part)).map(spoken).join(" ");
}

/** @param {Element} element */
const nameOf = (element) => plain(spoken(element));

/** The controls of the open card, or else of the screen. */
function controls() {
  const scope = document.querySelector("dialog:modal") ?? document;
  const found = scope.querySelectorAll("a[href], button:not([data-square]), input, summary, textarea");
  return [...found].filter((control) => control.getClientRects().length > 0);
}

/** @param {string} name */
function control(name) {
  const found = controls().filter((control) => nameOf(control).startsWith(name));
  return found.find((control) => nameOf(control) === name) ?? found[0];
}

/** @param {Animation} animation */
const willEnd = (animation) =>
  animation.playState === "running" && Number(animation.effect?.getComputedTiming().endTime) < 5000;

/**
 * The middle of an element, if a finger there would reach it.
 * @param {Element} element
 * @returns {Located}
 */
function reach(element) {
  if (element.matches(":disabled, [aria-disabled=true]")) return { Err: "it disabled" };
  if (Reflect.get(window, "isUnseen")?.(element)) return { Err: "it too new to take a tap" };
  const moves = (/** @type {Animation} */ { effect }) =>
    effect instanceof KeyframeEffect && !effect.pseudoElement && effect.target?.contains(element);
  if (document.getAnimations().filter(willEnd).some(moves)) return { Err: "it moving" };
  let cover = null;
  for (const scroll of [false, true]) {
    if (scroll) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    cover = document.elementFromPoint(point[0], point[1]);
    if (element.contains(cover)) return { Ok: point };
  }
  return { Err: `it under ${cover?.outerHTML.slice(0, 200)}` };
}

/** @param {string} name @returns {Located} */
export function controlPoint(name) {
  const found = control(name);
  return found ? reach(found) : { Err: `only ${controls().map(nameOf).join(" | ")}` };
}

/** @param {string} selector @returns {Located} */
export function selectorPoint(selector) {
  const found = document.querySelector(selector);
  return found ? reach(found) : { Err: "no such element" };
}

/** @param {string} selector */
export const texts = (selector) => all(selector).map(wordsIn);

/** @param {string} selector @param {string} name */
export const attributes = (selector, name) =>
  all(selector).flatMap((element) => element.getAttribute(name) ?? []).map(plain);

/** @param {string} selector */
export function bounds(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x, box.y, box.width, box.height];
}

/** @param {string} selector @param {string} property */
export function style(selector, property) {
  const found = document.querySelector(selector);
  return found && getComputedStyle(found).getPropertyValue(property);
}

/** Not `:focus`, which matches nothing on a display with no window manager. */
export const focusName = () =>
  document.activeElement === document.body ? "" : nameOf(document.activeElement ?? document.body);

/** @param {string} name */
export const isOn = (name) => control(name)?.matches("[aria-checked=true], [aria-pressed=true]");

export const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export async function goBack() {
  const gone = new Promise((done) => addEventListener("popstate", done, { once: true }));
  history.back();
  await gone;
  await nextFrame();
}

export function holdTime() {
  const now = performance.now();
  performance.now = () => now;
}

export const releaseTime = () => Reflect.deleteProperty(performance, "now");

export async function settle() {
  await nextFrame();
  const backgrounds = all("*").flatMap((element) => {
    const found = getComputedStyle(element).backgroundImage.matchAll(/url\("(.+?)"\)/g);
    return [...found].map((match) => match[1]);
  });
  const sources = new Set([...backgrounds, ...[...document.images].map((image) => image.src)]);
  await Promise.all([...sources].map((src) => Object.assign(new Image(), { src }).decode()));
  await document.fonts.ready;
  await Promise.allSettled(document.getAnimations().filter(willEnd).map((each) => each.finished));
  await nextFrame();
}

export async function accessibilityFaults() {
  /** @type {typeof import("../../../xtask/node/node_modules/axe-core")} */
  const axe = Reflect.get(window, "axe");
  // The screen is fixed over an empty body, and axe would take all its text to be clipped away.
  document.body.style.minHeight = "100vh";
  // What lies behind a sheet is inert, and axe would read it against the sheet's buttons.
  const scope = document.querySelector("dialog:modal") ?? document;
  const { violations } = await axe.run(scope, { preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${plain(node.failureSummary ?? "")}`),
  );
}

export function offerPasteField() {
  const field = Object.assign(document.createElement("textarea"), { id: "paste-field" });
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  field.focus();
}

export function takePasteField() {
  const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("paste-field"));
  field.remove();
  return field.value;
}

/**
 * Runs one request on a store of the app's database, which it makes as the app first did.
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
const inStore = (name, work) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("bisaat");
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("current");
      opening.result.createObjectStore("backup");
      opening.result.createObjectStore("damaged", { autoIncrement: true });
    };
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(name, "readwrite");
      const request = work(transaction.objectStore(name));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });

/** @param {string} key */
export const readRecord = (key) => inStore("current", (store) => store.get(key));

export async function readDamaged() {
  /** @type {string[][]} */
  const copies = await inStore("damaged", (store) => store.getAll());
  return copies.map(([, text]) => text);
}

/** @param {string[][]} records */
export async function writeRecords(records) {
  for (const [key, text] of records) await inStore("current", (store) => store.put(text, key));
}
