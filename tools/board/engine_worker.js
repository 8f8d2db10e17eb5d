// Runs slow requests in a Web Worker, so that the page never freezes.

import {byId} from '../lib/page/dom.js';

// This runs in the worker, from its source text, and so can use nothing else here.
function serveRequests() {
  let newest = 0;
  let running = 0;
  const {port1, port2} = new MessageChannel();
  const loading = loadBasil({
    shouldStop: () => new Promise((resolve) => {
      port1.onmessage = () => resolve(running !== newest);
      port2.postMessage(null);
    }),
    onProgress: (json) => postMessage({id: running, progress: JSON.parse(json)}),
  });
  let queue = Promise.resolve();
  onmessage = ({data: {id, request}}) => {
    newest = id;
    queue = queue.then(async () => {
      const core = await loading;
      if (id !== newest || !request) return;
      running = id;
      const text = core.stringToNewUTF8(request);
      postMessage({id, ...JSON.parse(await core.ccall('answer', 'string', ['number'], [text], {async: true}))});
      core._free(text);
    }).catch((error) => postMessage({id, error: `The engine has failed (${error}). Please reload the page.`}));
  };
}

const workerAddress = URL.createObjectURL(new Blob([byId('core').textContent ?? '', `;(${serveRequests})();`], {type: 'text/javascript'}));

/** Works on one request at a time. A new one takes the place of the last. */
export class EngineWorker {
  #id = 0;
  #worker = new Worker(workerAddress);

  /**
   * The promise is left pending if the request is stopped or replaced.
   * @param {string} kind
   * @param {object} request
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>}
   */
  ask(kind, request, onProgress) {
    this.#worker.postMessage({id: ++this.#id, request: JSON.stringify({...request, kind})});
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({data: {id, progress, value, error}}) => {
        if (id !== this.#id) return;
        if (progress) onProgress?.(progress);
        else if (error === undefined) resolve(value);
        else reject(new Error(error));
      };
    });
  }

  stop() {
    this.#worker.postMessage({id: ++this.#id});
  }
}

/** For whatever is on the board. */
export const engine = new EngineWorker();
