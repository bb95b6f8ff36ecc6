// What the generated files in bundle/ define, and what loader.js hands to them.

interface Host {
  startWorker(): Worker;
  loadBook(): Promise<Uint8Array>;
  /** True only if offline play can't be set up because the host's files don't match their hashes. Never rejects. */
  keepOffline(): Promise<boolean>;
}

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(host: Host): Promise<void>;
  serveEngine(): void;
}

declare var marubatsuProgram: { makeBindings: () => Bindings; wasm: string } | undefined;
declare var marubatsuBook: string | undefined;
declare var marubatsuFiles: { version: string; hashes: Record<string, string> };
