/** From wasm-bindgen's glue. */
declare function __wbg_init(options: { module_or_path: string | WebAssembly.Module }): Promise<unknown>;
/** From index.html. */
declare function showFailure(cause: string): void;
