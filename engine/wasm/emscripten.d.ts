// What passes between Emscripten's code, host.js and its users.

interface EngineModule {
  FS: {
    filesystems: {NODEFS: object};
    mkdirTree(path: string): void;
    mount(type: object, options: {root: string}, path: string): void;
    chdir(path: string): void;
  };
}

declare function loadEngine(settings: {
  arguments: string[];
  preRun: ((engine: EngineModule) => void)[];
  onRuntimeInitialized(): void;
  postRun: (() => void)[];
  print(line: string): void;
  finish(status: number): void;
  // The lines that have arrived, or null after the last.
  takeLines(wait: boolean): Promise<string | null>;
}): Promise<EngineModule>;

type LineListener = (line: string) => void;

// The names that the versions of Stockfish.js use.
interface EngineHandle {
  postMessage(line: string): void;
  sendCommand(line: string): void;
  addMessageListener(listener: LineListener): void;
  removeMessageListener(listener: LineListener): void;
  terminate(): void;
  onmessage?: LineListener;
  listener?: LineListener;
}
