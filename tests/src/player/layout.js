// Finds what overlaps, is cut off or scrolls when it should not.

/** Layout rounds to fractions of a pixel. */
const SLACK = 1;
/** The corner of a turned mark may stand out this far. */
const ORNAMENT = 2;
/** The least height of anything that a finger must hit. */
const TOUCH = 44;
/** What a player must be able to see whole. */
const PARTS = "button:not(.board button), input, h1, h2, p, strong, small, time, .board, .portrait";
/** These lie over other things by design, or are for screen readers alone. */
const OVERLAYS = `.board-cover, .board-cover *, .passing *, .announcer, .preview *,
  .review .top-bar-words *,
  .board-screen-moves:has(.prompt) .moves *`;

/** @param {Element} element */
const describe = (element) =>
  `${[element.localName, ...element.classList].join(".")} "${element.textContent?.slice(0, 30)}"`;

/** @param {Element} element @param {"overflowX" | "overflowY"} axis */
const scrolls = (element, axis) => ["auto", "scroll"].includes(getComputedStyle(element)[axis]);

/**
 * The part of an element that its ancestors let show, and whether scrolling cannot show the rest.
 * @param {Element} element
 */
function visiblePart(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const part = { element, left, right, top, bottom, isCut: false };
  /** @param {DOMRect} frame @param {boolean} scrollsX @param {boolean} scrollsY */
  const clip = (frame, scrollsX, scrollsY) => {
    if (part.right <= part.left || part.bottom <= part.top) return;
    part.isCut ||= !scrollsX && Math.max(frame.left - part.left, part.right - frame.right) > SLACK;
    part.isCut ||= !scrollsY && Math.max(frame.top - part.top, part.bottom - frame.bottom) > SLACK;
    [part.left, part.right] = [Math.max(part.left, frame.left), Math.min(part.right, frame.right)];
    [part.top, part.bottom] = [Math.max(part.top, frame.top), Math.min(part.bottom, frame.bottom)];
  };
  for (let up = element.parentElement; up && up !== document.body; up = up.parentElement) {
    if (getComputedStyle(up).overflow === "visible" || up.matches("[data-crop]")) continue;
    clip(up.getBoundingClientRect(), up.matches(".moves, .quick, .candidates-moves"), scrolls(up, "overflowY"));
  }
  clip(new DOMRect(0, 0, innerWidth, innerHeight), false, false);
  return part;
}

/** @typedef {ReturnType<typeof visiblePart>} Part */

/** @param {Part} a @param {Part} b */
const overlap = (a, b) =>
  !a.element.contains(b.element) &&
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

/** Text that is wider than its box, with no ellipsis to say so. @param {Element} element */
function spills(element) {
  const hasEllipsis = getComputedStyle(element).textOverflow === "ellipsis";
  const holdsText = element.matches("button, h1, h2, p, strong, small");
  return holdsText && !hasEllipsis && element.scrollWidth > element.clientWidth + ORNAMENT;
}

/** @param {Element} element */
const isTooLow = (element) => element.getBoundingClientRect().height < TOUCH - SLACK;

export function layoutFaults() {
  const scope = document.querySelector("dialog:modal") ?? document.body;
  const parts = [...scope.querySelectorAll(PARTS)]
    .filter((element) => !element.matches(OVERLAYS) && !element.matches("[data-crop] .board"))
    .filter((element) => element.getClientRects().length > 0)
    .map(visiblePart);
  // An inline box is as tall as its font, which may be more than its line. Portraits are fanned.
  const blocks = parts.filter(
    ({ element }) => getComputedStyle(element).display !== "inline" && !element.closest(".way-art"),
  );
  const page = document.documentElement;
  const faults = [
    ...parts.filter((part) => part.isCut).map(({ element }) => `${describe(element)} is cut off`),
    ...blocks.filter((part) => spills(part.element)).map((part) => `${describe(part.element)} spills`),
    ...parts
      .filter(({ element }) => element.matches("button") && isTooLow(element))
      .map(({ element }) => `${describe(element)} is too low to touch`),
    ...blocks.flatMap((a, index) =>
      blocks
        .slice(index + 1)
        .filter((b) => overlap(a, b))
        .map((b) => `${describe(a.element)} overlaps ${describe(b.element)}`),
    ),
  ];
  for (const message of [...scope.querySelectorAll(":not(.sheet) > .notices > .passing")].map(visiblePart)) {
    const vital = [...scope.querySelectorAll(".top-bar button, .strip button, .clock")].map(visiblePart);
    const covered = vital.filter((part) => overlap(message, part));
    faults.push(...covered.map(({ element }) => `a notice covers ${describe(element)}`));
  }
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight) {
    faults.push("the page scrolls");
  }
  return faults;
}
