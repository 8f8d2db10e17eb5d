// What the script that Emscripten writes defines.

declare function loadBasil(hooks: { shouldStop?(): Promise<boolean>; onProgress?(json: string): void }): Promise<{
  ccall(name: 'answer', result: 'string', types: ['number'], values: [number]): string;
  ccall(
    name: 'answer',
    result: 'string',
    types: ['number'],
    values: [number],
    options: { async: true },
  ): Promise<string>;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
}>;
