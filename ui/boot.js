// Starts the interface and, in a browser, the service worker that keeps it offline.

/** Only a browser on https or localhost has service workers, and the app needs none. */
async function keepOffline() {
  if ("__TAURI_INTERNALS__" in window || !("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register("/sw.js");
  const registration = await navigator.serviceWorker.ready;
  registration.active?.postMessage(document.baseURI);

  const root = document.documentElement;
  const keepLanguage = () => registration.active?.postMessage({ language: root.lang });
  new MutationObserver(keepLanguage).observe(root, { attributeFilter: ["lang"] });
  keepLanguage();
}

try {
  const { default: start } = await import("./bisaat-ui.js");
  await start();
  // After the start, so that the engine's download never delays the board.
  keepOffline().catch((error) => console.warn("Bisaat will not work offline:", error));
} catch (error) {
  console.error("Bisaat could not start:", error);
  for (const words of document.querySelectorAll(".boot-failure")) words.setAttribute("role", "alert");
}
