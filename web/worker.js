// Loads the WebAssembly that this worker is named for, and passes it the page's messages.
// An empty message tells the page that loading, or a piece of work, is finished.

/** @param {Uint8Array} bytes */
const post = (bytes) => postMessage(bytes);

/** @returns {Promise<Uint8Array>} */
async function fetchWeights() {
  const response = await fetch("xo.weights");
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<{ answer: (message: Uint8Array, reply: typeof post) => void }>} */
async function load() {
  const [program, weights] = await Promise.all([
    import(`./${self.name}.js`).then(async (program) => (await program.default(), program)),
    self.name === "engine" && fetchWeights(),
  ]);
  if (weights) program.prepare(weights);
  post(new Uint8Array());
  return program;
}

const loading = load();
// Unlike a rejected promise, a reported error reaches the page.
loading.catch(reportError);

onmessage = (/** @type {MessageEvent<Uint8Array>} */ message) =>
  loading
    .then((program) => {
      program.answer(message.data, post);
      post(new Uint8Array());
    })
    .catch(reportError);
