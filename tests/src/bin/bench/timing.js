// Times the page from inside. What it has seen is kept on the window between calls.

/** @type {{ paints: number[], tasks: number[] }} */
const seen = Reflect.get(window, "timings") ?? { paints: [], tasks: [] };

/** A message posted from an animation frame arrives once that frame has been painted. */
const painted = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    requestAnimationFrame(() => port2.postMessage(null));
  });

export function watch() {
  Reflect.set(window, "timings", seen);
  /** @param {Event} touch */
  const time = async (touch) => {
    if (!(touch.target instanceof Element && touch.target.closest(".board"))) return;
    await painted();
    seen.paints.push(performance.now() - touch.timeStamp);
  };
  addEventListener("pointerdown", time, true);
  addEventListener("pointerup", time, true);
  new PerformanceObserver((tasks) => {
    seen.tasks.push(...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}

/** Those since the last call. */
export const paints = () => seen.paints.splice(0);

const FRAME_MS = 1000 / 60;

/** Counts the frames that the page is too busy for, until `droppedFrames` is called. */
export function countFrames() {
  const count = { dropped: 0, isOver: false };
  const after = (/** @type {number} */ last) => (/** @type {number} */ now) => {
    count.dropped += Math.max(0, Math.round((now - last) / FRAME_MS) - 1);
    if (!count.isOver) requestAnimationFrame(after(now));
  };
  Reflect.set(window, "frameCount", count);
  return painted().then(() => void requestAnimationFrame((now) => requestAnimationFrame(after(now))));
}

export const droppedFrames = () => Object.assign(Reflect.get(window, "frameCount"), { isOver: true }).dropped;

/** The browser reports only tasks over 50 ms, and a moment after they end. */
export async function takeLongestTask() {
  await painted();
  await painted();
  return Math.max(0, ...seen.tasks.splice(0));
}

/** @param {number} milliseconds */
export async function blockAndMeasure(milliseconds) {
  await painted();
  const end = performance.now() + milliseconds;
  while (performance.now() < end);
  return takeLongestTask();
}

/**
 * Scrolls a list by some pixels in each frame, and gives the time that each frame took.
 * @param {string} selector
 * @param {number} frames
 * @param {number} pixels
 */
export async function scrollFrames(selector, frames, pixels) {
  const list = document.querySelector(selector);
  if (!list) throw new Error(`there is no ${selector}`);
  const times = [];
  for (let frame = 0; frame < frames; frame++) {
    const start = performance.now();
    list.scrollTop += pixels;
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * Begins to time the next tap, until an element with these words has been painted.
 * @param {string} selector
 * @param {string} words
 */
export function watchFor(selector, words) {
  let tappedAt = 0;
  addEventListener("click", (tap) => (tappedAt = tap.timeStamp), { capture: true, once: true });
  const isThere = () => [...document.querySelectorAll(selector)].some((it) => it.textContent.includes(words));
  const time = new Promise((done) => {
    const observer = new MutationObserver(async () => {
      if (!isThere()) return;
      observer.disconnect();
      await painted();
      done(performance.now() - tappedAt);
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  Reflect.set(window, "timeTaken", time);
}

export const timeTaken = () => Reflect.get(window, "timeTaken");
