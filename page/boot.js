
// Starts the page. The build puts this after wasm-bindgen's glue, which defines `__wbg_init`.
addEventListener("error", ({ error }) => {
  if (globalThis.WebAssembly && error instanceof WebAssembly.RuntimeError) showFailure(String(error));
});
if (globalThis.WebAssembly) {
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
  __wbg_init({ module_or_path: link.href }).catch((error) => {
    showFailure(`Its WebAssembly could not be started: ${error}`);
  });
} else {
  showFailure("This browser has no WebAssembly, or has it turned off.");
}
