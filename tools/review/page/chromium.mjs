// Just enough of the DevTools protocol to use a page in headless Chromium.

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {writeFileSync} from 'node:fs';

export class Chromium {
  problems = [];  // Console messages, exceptions and dialogs.
  #replies = new Map();
  #onLoad;
  #process;
  #session;

  static async start(profileFolder) {
    const browser = new Chromium(profileFolder);
    const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
    browser.#session = (await browser.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
    for (const domain of ['Page', 'Runtime', 'Log']) await browser.send(`${domain}.enable`);
    return browser;
  }

  constructor(profileFolder) {
    this.#process = spawn(process.env.CHROMIUM ?? 'chromium', [
      '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync', '--remote-debugging-pipe', `--user-data-dir=${profileFolder}`,
      ...process.getuid() === 0 ? ['--no-sandbox'] : [],
    ], {stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']});
    let unread = '';
    this.#process.stdio[4].setEncoding('utf8').on('data', (chunk) => {
      const messages = (unread + chunk).split('\0');
      unread = messages.pop();
      for (const message of messages) this.#receive(JSON.parse(message));
    });
  }

  #receive({id, method, params, result, error}) {
    if (error) throw new Error(error.message);
    this.#replies.get(id)?.(result);
    if (method === 'Page.loadEventFired') this.#onLoad?.();
    if (/exceptionThrown|consoleAPICalled|entryAdded|DialogOpening/.test(method)) this.problems.push(params);
  }

  send(method, params = {}) {
    const id = this.#replies.size + 1;
    this.#process.stdio[3].write(`${JSON.stringify({id, method, params, sessionId: this.#session})}\0`);
    return new Promise((resolve) => this.#replies.set(id, resolve));
  }

  async open(url, {width, height, mobile = false}) {
    await this.send('Emulation.setDeviceMetricsOverride', {width, height, mobile, deviceScaleFactor: 1});
    const loaded = new Promise((resolve) => this.#onLoad = resolve);
    await this.send('Page.navigate', {url});
    await loaded;
  }

  /** Runs `action` in the page, after what is queued there has been drawn. */
  async run(action, ...args) {
    const expression = `new Promise(requestAnimationFrame).then(() => (${action})(...${JSON.stringify(args)}))`;
    const {result, exceptionDetails} =
        await this.send('Runtime.evaluate', {expression, awaitPromise: true, returnByValue: true});
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** For what follows a click later, such as a change of address. */
  async waitUntilVisible(selector) {
    const deadline = Date.now() + 20_000;
    while (!await this.run((wanted) => document.querySelector(wanted)?.checkVisibility(), selector)) {
      if (Date.now() > deadline) throw new Error(`${selector} never showed: ${JSON.stringify(this.problems)}`);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.send('Input.dispatchKeyEvent', {type: 'keyDown', key});
  }

  async click(selector) {
    await this.waitUntilVisible(selector);
    const point = await this.run((wanted) => {
      const element = document.querySelector(wanted);
      element.scrollIntoView({block: 'center'});
      const {x, y, width, height} = element.getBoundingClientRect();
      return {x: x + width / 2, y: y + height / 2};
    }, selector);
    for (const type of ['mousePressed', 'mouseReleased']) {
      await this.send('Input.dispatchMouseEvent', {type, ...point, button: 'left', buttons: 1, clickCount: 1});
    }
  }

  async screenshot(path) {
    writeFileSync(path, (await this.send('Page.captureScreenshot')).data, 'base64');
  }

  async close() {
    this.#process.kill();
    await once(this.#process, 'exit');
  }
}
