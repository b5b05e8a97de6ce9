// Follows the worker's glue. The first message is the compiled module; each later one is a request.
/** @type {Promise<unknown> | undefined} */
let turn;

/** @param {{ request: Uint8Array, file?: Blob }} message @returns {Promise<void>} */
async function answer({ request, file }) {
  // A folder that was dropped, or a file that has gone since, reads as empty.
  const bytes = new Uint8Array((await file?.arrayBuffer().catch(() => undefined)) ?? new ArrayBuffer(0));
  postMessage(wasm_bindgen.work(request, bytes));
}

onmessage = ({ data }) => {
  turn = turn ? turn.then(() => answer(data)).catch(() => postMessage(null)) : wasm_bindgen({ module_or_path: data });
};
