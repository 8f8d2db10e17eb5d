// Runs slow requests in a Web Worker, so that the page never freezes.

import type { Requests, Thought } from './core';

// This runs in the worker, from its source text, and so can use nothing else here.
function serveRequests(): void {
  let newest = 0;
  let running = 0;
  const { port1, port2 } = new MessageChannel();
  const loading = loadBasil({
    shouldStop: () =>
      new Promise((resolve) => {
        port1.onmessage = () => resolve(running !== newest);
        port2.postMessage(null);
      }),
    onProgress: (json) => postMessage({ id: running, progress: JSON.parse(json) }),
  });
  let queue = Promise.resolve();
  onmessage = ({ data: { id, request } }) => {
    newest = id;
    queue = queue
      .then(async () => {
        const core = await loading;
        if (id !== newest || !request) return;
        running = id;
        const text = core.stringToNewUTF8(request);
        postMessage({ id, ...JSON.parse(await core.ccall('answer', 'string', ['number'], [text], { async: true })) });
        core._free(text);
      })
      .catch((error) => postMessage({ id, error: `The engine has failed (${error}). Please reload the page.` }));
  };
}

let workerAddress: string | undefined;

function newWorker(): Worker {
  const source = [document.getElementById('core')?.textContent ?? '', `;(${serveRequests})();`];
  workerAddress ??= URL.createObjectURL(new Blob(source, { type: 'text/javascript' }));
  return new Worker(workerAddress);
}

/** Works on one request at a time. A new one takes the place of the last. */
export class EngineWorker {
  #id = 0;
  #worker?: Worker;

  /** The promise is left pending if the request is stopped or replaced. */
  ask<Kind extends keyof Requests>(
    kind: Kind,
    request: Requests[Kind][0],
    onProgress?: (thought: Thought) => void,
  ): Promise<Requests[Kind][1]> {
    const worker = (this.#worker ??= newWorker());
    worker.postMessage({ id: ++this.#id, request: JSON.stringify({ ...request, kind }) });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data: { id, progress, value, error } }) => {
        if (id !== this.#id) return;
        if (progress) onProgress?.(progress);
        else if (error === undefined) resolve(value);
        else reject(new Error(error));
      };
    });
  }

  stop(): void {
    this.#worker?.postMessage({ id: ++this.#id });
  }

  /** Frees its memory. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** For whatever is on the screen. */
export const engine = new EngineWorker();

/** For a request that nothing may replace. */
export async function askAside<Kind extends keyof Requests>(
  kind: Kind,
  request: Requests[Kind][0],
): Promise<Requests[Kind][1]> {
  const worker = new EngineWorker();
  try {
    return await worker.ask(kind, request);
  } finally {
    worker.close();
  }
}
