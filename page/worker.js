
// Answers one job. The build puts this after wasm-bindgen's glue, which defines `wasm_bindgen`.
addEventListener("message", async ({ data: [code, ...parts] }) => {
  try {
    await wasm_bindgen({ module_or_path: code });
    const answer = wasm_bindgen.answer(parts);
    postMessage(answer, { transfer: answer.map((part) => part.buffer) });
  } catch (error) {
    postMessage(typeof error === "string" ? error : `it could not be finished, and may be too large (${error})`);
  }
});
