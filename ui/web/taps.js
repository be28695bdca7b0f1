// A control takes a tap only once the player could have seen it. Otherwise the second half of a
// double tap, or a tap that was meant for the board, lands on whatever has just appeared. The rule
// watches the page, so it holds for every screen, sheet and tool bar, with no word from them.

/** The halves of a double tap are up to 300 ms apart. */
const UNSEEN_MS = 400;
/** A slow frame adds at most this, so that no control waits for half a second. */
const PAINT_MS = 90;
/** These cover or move everything else as they come and go. */
const SHIFTERS = "dialog, .notice:not(.passing), .search-bar, .risk";
/** With other words one of these is another control, though the interface reuses its element. */
const REUSED = ".button, .tool, .round, .menu-item, .row, .leader, .listing, .prompt, .notice";

/** When each element was first drawn. @type {WeakMap<Node, { at: number }>} */
const drawn = new WeakMap();

/** Read as the handler runs: some web views give input events another clock's time. */
const now = () => new Event("").timeStamp;

/** A count that ticks in a label does not make it another button. @param {string | null} text */
const wordsOf = (text) => text?.replace(/\d/g, "");

/** @param {MutationRecord} change @returns {(Node | null | undefined)[]} */
function madeNew({ type, target, addedNodes, removedNodes, attributeName, oldValue }) {
  const element = target instanceof Element ? target : target.parentElement;
  if (element?.closest(".board")) return [];
  // A tab that has just been chosen does something else: it leads back to its root.
  if (attributeName === "aria-current") return oldValue === null && element?.closest(".tabs") ? [element] : [];
  const control = element?.closest(REUSED);
  if (type !== "childList") {
    const text = type === "attributes" ? element?.getAttribute("aria-label") : target.nodeValue;
    return wordsOf(text ?? "") === wordsOf(oldValue) ? [] : [control];
  }
  const shifts = (/** @type {Node} */ node) => node instanceof Element && node.matches(SHIFTERS);
  return [...addedNodes, ...removedNodes].some(shifts) ? [document.body] : [control, ...addedNodes];
}

new MutationObserver((changes) => {
  const nodes = changes.flatMap(madeNew).filter((node) => !!node);
  if (nodes.length === 0) return;
  const moment = { at: now() };
  for (const node of nodes) drawn.set(node, moment);
  requestAnimationFrame(() => (moment.at = Math.min(now(), moment.at + PAINT_MS)));
}).observe(document.body, {
  subtree: true,
  childList: true,
  characterDataOldValue: true,
  attributeFilter: ["aria-label", "aria-current"],
  attributeOldValue: true,
});

/** Whether a finger that came down on `element` at `at` came too soon. @param {Element} element */
function isUnseen(element, at = now()) {
  if (element.closest(".board.playable")) return false;
  for (let up = /** @type {Node | null} */ (element); up; up = up.parentNode) {
    if (at - (drawn.get(up)?.at ?? -Infinity) < UNSEEN_MS) return true;
  }
  return false;
}

/** @type {number | undefined} */
let downAt;
addEventListener("pointerdown", () => (downAt = now()), { capture: true });
addEventListener(
  "click",
  (event) => {
    // Keys and screen readers click with no pointer, and they know where they are.
    const isTap = event.detail > 0 && downAt !== undefined;
    if (isTap && event.target instanceof Element && isUnseen(event.target, downAt)) {
      event.preventDefault();
      event.stopPropagation();
    }
    downAt = undefined;
  },
  { capture: true },
);

// A hook for scripts, which are quicker than any eye.
Reflect.set(window, "isUnseen", isUnseen);
