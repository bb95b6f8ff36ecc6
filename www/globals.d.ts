// What the generated files in bundle/ define.

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(host: { startWorker(): unknown; loadBook(): Promise<Uint8Array> }): Promise<void>;
  serveEngine(): void;
}

declare var marubatsuProgram: { makeBindings: () => Bindings; wasm: string } | undefined;
declare var marubatsuBook: string | undefined;
declare var marubatsuFiles: { version: string; hashes: Record<string, string> };
