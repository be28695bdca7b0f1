// Notes when a move is made, when each event leaves or comes, and when a new move is painted.

/**
 * @typedef {object} Seen
 * @property {number} moved
 * @property {number} painted
 * @property {[string, number][]} sent
 * @property {Record<string, number>} received
 */

/** It must run before the page opens a socket. */
export function watch() {
  /** @type {Seen} */
  const seen = { moved: 0, painted: 0, sent: [], received: {} };
  Reflect.set(window, "relayed", seen);
  /** @param {Event} event */
  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);
  let touched = 0;
  for (const kind of ["pointerdown", "pointerup"]) {
    addEventListener(kind, (touch) => (touched = timeOf(touch)), true);
  }

  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} url */
    constructor(url) {
      super(url);
      this.addEventListener("message", (message) => {
        const [kind, , event] = JSON.parse(message.data);
        if (kind === "EVENT") seen.received[event.id] ??= timeOf(message);
      });
    }

    /**
     * @override
     * @param {string} text
     */
    send(text) {
      const [kind, event] = JSON.parse(text);
      if (kind === "EVENT") seen.sent.push([event.id, Date.now()]);
      super.send(text);
    }
  };

  let plies = 0;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    seen.painted = Date.now();
  };
  new MutationObserver(() => {
    const before = plies;
    plies = Number([...document.querySelectorAll("[data-ply]")].at(-1)?.getAttribute("data-ply") ?? 0);
    if (plies <= before) return;
    seen.moved = touched;
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { childList: true, subtree: true });
}

/** @returns {Seen} */
export function look() {
  /** @type {Seen} */
  const seen = Reflect.get(window, "relayed");
  return { ...seen, sent: seen.sent.splice(0) };
}
