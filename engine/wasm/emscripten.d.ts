// What Emscripten's runtime and Node.js give to host.js.

declare const ENVIRONMENT_IS_NODE: boolean;
declare const Module: {
  takeLines(wait: boolean): Promise<string | null>;
  print(line: string): void;
  onExit(): void;
  preRun: (() => void)[];
};
declare const NODEFS: object;
declare const FS: {
  mkdirTree(path: string): void;
  mount(type: object, options: {root: string}, path: string): void;
  chdir(path: string): void;
};
