// Runs src/site_api/ off the page's thread. Emscripten's `loadEngine` stands before this file.
// The first message has the WebAssembly; each later one is a request, answered in turn.

async function answer(engine, { request, input, output }) {
  const blobs = [new Blob([JSON.stringify(request)]), input, output];
  for (const [slot, blob] of blobs.entries()) {
    const bytes = new Uint8Array(await blob.arrayBuffer());
    engine._plegma_resize(slot, bytes.length);
    const start = engine._plegma_data(slot);
    engine.HEAPU8.set(bytes, start);
  }
  engine._plegma_respond();
  const [reply, file] = [0, 1].map((slot) => {
    const start = engine._plegma_data(slot);
    return engine.HEAPU8.subarray(start, start + engine._plegma_size(slot));
  });
  return { ...JSON.parse(new TextDecoder().decode(reply)), file: new Blob([file]) };
}

self.onmessage = ({ data: base64 }) => {
  const wasmBinary = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const loading = loadEngine({ wasmBinary });
  let queue = Promise.resolve();
  self.onmessage = ({ data }) => {
    queue = queue
      .then(async () => self.postMessage(await answer(await loading, data)))
      .catch(() => self.postMessage(null));
  };
};
