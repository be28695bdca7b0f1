// Lichess's board with its default settings, and nothing around it. Each ply's legal moves are
// worked out beforehand, so it runs no rules either.

/** @type {{ check: boolean, dests: [string, string[]][] }[]} */
const plies = await (await fetch("plies.json")).json();
const { Chessground } = await import(new URL("chessground.min.js", location.href).href);

/** @param {number} ply */
function turn(ply) {
  const color = ply % 2 === 0 ? "white" : "black";
  document.body.dataset.plies = String(ply);
  const after = () => board.set(turn(ply + 1));
  const movable = { color, free: false, dests: new Map(plies[ply].dests), events: { after } };
  return { turnColor: color, check: plies[ply].check, movable };
}

/** @type {{ set: (config: object) => void }} */
const board = Chessground(document.querySelector(".board"), turn(0));
