// Stands in for a phone's shell, with an empty store and an engine that never answers, so that a
// browser can show what only a phone has.

/** @type {Record<string, (call: any) => unknown>} */
const replies = {
  load: (keys) => keys.map(() => ({ current: "missing", backup: "missing" })),
  save: (records) => records.map(() => ({ Ok: null })),
  think: () => new Promise(() => {}),
  may_remind: () => false,
};

/** The latest call of each command. @type {Record<string, unknown>} */
const shellCalls = {};

/** @param {string} command @param {{ call: string }} message */
async function invoke(command, { call }) {
  if (command === "listen") return undefined;
  shellCalls[command] = JSON.parse(call);
  return JSON.stringify((await replies[command]?.(shellCalls[command])) ?? null);
}

Object.assign(window, { shellCalls, __TAURI_INTERNALS__: { invoke, transformCallback: () => 0 } });
