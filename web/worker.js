// Loads the WebAssembly that this worker is named for, and passes it the page's messages.
// It posts a number for the bytes loaded so far, an empty array once it is ready, and then responses.

// A download that is over sooner than this is not reported at all.
const PROGRESS_MILLIS = 300;

let bytesLoaded = 0;
let reportedAt = Date.now();

/**
 * @param {string} file
 * @returns {Promise<Uint8Array>}
 */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value); ) {
    chunks.push(chunk);
    bytesLoaded += chunk.length;
    if (Date.now() - reportedAt >= PROGRESS_MILLIS) {
      reportedAt = Date.now();
      postMessage(bytesLoaded);
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @returns {Promise<{ answer: (message: Uint8Array, post: (bytes: Uint8Array) => void) => void }>} */
async function load() {
  const [program, code, weights] = await Promise.all([
    import(`./${self.name}.js`),
    download(`${self.name}_bg.wasm`),
    self.name === "engine" && download("xo.weights"),
  ]);
  await program.default({ module_or_path: code });
  if (weights) program.prepare(weights);
  postMessage(new Uint8Array());
  return program;
}

const loading = load();
// Unlike a rejected promise, a reported error reaches the page.
loading.catch(reportError);

onmessage = (/** @type {MessageEvent<Uint8Array>} */ message) =>
  loading.then((program) => program.answer(message.data, (bytes) => postMessage(bytes))).catch(reportError);
