/** From wasm-bindgen's glue. */
declare function __wbg_init(options: { module_or_path: string | ArrayBuffer }): Promise<unknown>;
/** From index.html. */
declare function showFailure(cause: string): void;
/** From wasm-bindgen's glue for the worker. */
declare const wasm_bindgen: typeof __wbg_init & { answer(parts: Uint8Array[]): Uint8Array<ArrayBuffer>[] };
