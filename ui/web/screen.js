// Tells the styles how much room the screen has, between the banners, the notices and the tabs.
// Container units would, but an old web view has none.

const { body } = document;
let known = "";

/** Gives whether the size is news. @param {{ width: number, height: number }} size */
function tell({ width, height }) {
  if (known === `${width} ${height}`) return false;
  known = `${width} ${height}`;
  body.style.setProperty("--screen-width", `${width}px`);
  body.style.setProperty("--screen-height", `${height}px`);
  return true;
}

// A board's screen mostly fills the window, and then need not be laid out twice.
tell({ width: innerWidth, height: innerHeight });

const sizes = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    // Whatever measured itself earlier in this frame must do so again.
    if (target.isConnected && tell(contentRect)) dispatchEvent(new Event("resize"));
  }
});

/** Each screen is a new element. */
function follow() {
  const screen = document.querySelector("body > main");
  sizes.disconnect();
  if (screen) sizes.observe(screen);
}

new MutationObserver(follow).observe(body, { childList: true });
follow();
