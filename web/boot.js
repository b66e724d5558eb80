// Starts the WebAssembly, says so when it cannot run, and looks after the offline copy.

const root = document.documentElement;

// Before the first paint, so that a chosen theme does not flash the other one.
try {
  root.dataset.theme = JSON.parse(localStorage["xo:preferences:2"]).choices.theme;
} catch {
  // Nothing stored, or storage is blocked: the system's theme applies.
}

function fail() {
  root.classList.add("failed");
}

/** @param {unknown} error */
function failOnPanic(error) {
  // A trap, or an error thrown through the game's own code; a browser extension's errors are not ours.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("xo-page"))) fail();
}
addEventListener("error", (event) => failOnPanic(event.error));
addEventListener("unhandledrejection", (event) => failOnPanic(event.reason));

async function keepOffline() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  const offerUpdate = () => {
    if (registration.waiting && serviceWorker.controller) dispatchEvent(new Event("xo-update-ready"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  // Only the tab that accepts is reloaded; the others go on with the version they have.
  addEventListener("xo-update", () => {
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

async function start() {
  const glue = /** @type {HTMLLinkElement} */ (document.getElementById("glue")).href;
  const wasm = /** @type {HTMLMetaElement} */ (document.getElementById("wasm")).content;
  const [program, module] = await Promise.all([
    import(glue),
    fetch(wasm).then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    new Promise((parsed) => addEventListener("DOMContentLoaded", parsed)),
  ]);
  await program.default({ module_or_path: module });
  // Without HTTPS, or in a private window, there is no offline copy and the game plays all the same.
  setTimeout(() => keepOffline().catch(() => {}), 500);
}

if ("WebAssembly" in window && "HTMLDialogElement" in window && CSS.supports("width", "1cqw")) {
  start().catch((error) => {
    console.error(error);
    fail();
  });
} else {
  root.classList.add("unsupported");
}
