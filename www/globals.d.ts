// What the generated files in bundle/ define, and what loader.js hands to them.

interface Host {
  loadPack(name: string): Promise<Uint8Array>;
  /** Loads the pack that holds the engine, and compiles it for the next two to start. */
  loadEngine(name: string): Promise<void>;
  startWorker(tableBytes: number): Worker;
  startInPage(tableBytes: number): MessagePort & Pick<Worker, "terminate">;
  /** True only if offline play can't be set up because the host's files don't match their hashes. Never rejects. */
  keepOffline(): Promise<boolean>;
}

interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
}

interface PageBindings extends Bindings {
  start(host: Host): Promise<void>;
}

interface EngineBindings extends Bindings {
  serveEngine(port: EventTarget, tableBytes: number): void;
}

interface Pack {
  /** A hash of what it was made from. */
  stamp: string;
  /** Gzipped, and in base64. */
  data: string;
}

interface EnginePack extends Pack {
  makeBindings: () => EngineBindings;
}

interface Program {
  makeBindings: () => PageBindings;
  /** In the xz format, and in base64. */
  data: string;
  XzStream: new (packed: ReadableStream) => ReadableStream;
  packStamps: Record<string, string>;
}

declare var marubatsuProgram: Program | undefined;
declare var marubatsuPacks: Record<string, Pack> | undefined;
declare var marubatsuFiles: { version: string; hashes: Record<string, string> };
