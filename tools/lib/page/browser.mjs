// For tests: a page in headless Chromium or Firefox, and what a reader does with it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import puppeteer from 'puppeteer-core';

export const SCREENS = {
  desk: { width: 1280, height: 800 },
  tablet: { width: 844, height: 1024 },
  phone: { width: 390, height: 844, hasTouch: true, isMobile: true },
  small: { width: 360, height: 560, hasTouch: true, isMobile: true },
  sideways: { width: 640, height: 360, hasTouch: true, isMobile: true },
};

const PATIENCE_MILLISECONDS = 90_000;

const onPath = (program) => execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).trim();

const BROWSERS = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    pipe: true,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      // A request that a test forgets to mock then reaches nobody.
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
    ],
  }),
  firefox: () => ({ browser: 'firefox', executablePath: process.env.FIREFOX ?? onPath('firefox-esr') }),
};

export class Reader {
  problems = []; // Console messages, exceptions and dialogs.

  static async start(browserName) {
    const env = { ...process.env, HOME: process.env.TEST_TMPDIR };
    const browser = await puppeteer.launch({ ...BROWSERS[browserName](), env, timeout: 120_000 });
    return new Reader(browser, await browser.newPage());
  }

  constructor(browser, page) {
    Object.assign(this, { browser, page });
    page.on('console', (message) => this.problems.push(message.text()));
    page.on('pageerror', (problem) => this.problems.push(problem));
    page.on('dialog', (dialog) => (dialog.type() === 'confirm' ? dialog.accept() : this.problems.push(dialog)));
  }

  async open(url, screen) {
    this.screen = screen;
    await this.page.goto('about:blank');
    await this.page.setViewport(screen);
    await this.page.goto(url);
  }

  /** Runs `action` in the page, after what is queued there has been drawn. */
  async run(action, ...args) {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    return this.page.evaluate(action, ...args);
  }

  /** Takes as long as a hand does to reach the key. */
  async reload() {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await this.page.reload();
    await this.waitFor('main');
  }

  waitFor(selector) {
    return this.page.waitForSelector(selector, { visible: true, timeout: PATIENCE_MILLISECONDS });
  }

  /** Waits until the texts of the elements match. */
  async until(selector, pattern) {
    const matches = (wanted, source) =>
      new RegExp(source).test([...document.querySelectorAll(wanted)].map((element) => element.textContent).join());
    await this.page
      .waitForFunction(matches, { timeout: PATIENCE_MILLISECONDS, polling: 50 }, selector, pattern.source)
      .catch(async () => assert.match(await this.text(selector), pattern));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** With a finger, if the screen takes one. */
  tapAt({ x, y }) {
    return this.screen.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Scrolls as little as a reader must to reach the first such element with that text, and clicks its middle. */
  async click(selector, text = '') {
    await this.until(selector, new RegExp(text.replace(/[^\w ]/g, '\\$&') || '.|^'));
    await this.waitFor(selector);
    await this.tapAt(
      await this.run(
        (wanted, words) => {
          const element = [...document.querySelectorAll(wanted)].find(({ textContent }) => textContent.includes(words));
          for (const block of ['nearest', 'center', 'end', 'start']) {
            element.scrollIntoView({ block, inline: 'nearest' });
            const [box] = element.getClientRects();
            const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
            if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
          }
          throw new Error(`${wanted} is covered`);
        },
        selector,
        text,
      ),
    );
  }

  texts(selector) {
    return this.run((wanted) => [...document.querySelectorAll(wanted)].map((element) => element.textContent), selector);
  }

  async text(selector) {
    return (await this.texts(selector)).join();
  }

  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /** Such as "Ke1", in order. */
  pieces() {
    return this.run(() => [...document.querySelectorAll('[data-piece]')].map((piece) => piece.dataset.piece).sort());
  }

  /** Whether the element is on the screen from top to bottom, with nothing over it. */
  seesWhole(selector) {
    return this.run((wanted) => {
      const element = document.querySelector(wanted);
      const { x, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
    }, selector);
  }

  /** Takes a screenshot, and checks that the view can be read and touched. */
  async checkLooks(name) {
    // Pieces may still be sliding.
    await this.run(() =>
      Promise.allSettled(
        document
          .getAnimations()
          .filter((animation) => animation instanceof CSSTransition)
          .map(({ finished }) => finished),
      ),
    );
    await this.page.screenshot({ path: `${process.env.TEST_UNDECLARED_OUTPUTS_DIR}/${name}.png` });
    assert.deepEqual(await this.#cutOffTexts(), [], name);
    assert.deepEqual(await this.#faintTexts(), [], name);
    if (this.screen.hasTouch)
      assert.deepEqual(await this.#smallerThan(44, 'a, button:not(.link, .detour *), select'), [], name);
    if (await this.count('.board')) assert.ok(await this.seesWhole('.board-frame'), name);
  }

  /** The visible elements that are smaller than `size` pixels one way or the other. */
  #smallerThan(size, selector) {
    return this.run(
      (wanted, least) =>
        [...document.querySelectorAll(wanted)]
          .filter((element) => {
            const { width, height } = element.getBoundingClientRect();
            return element.checkVisibility() && Math.min(width, height) < least - 0.5;
          })
          .map((element) => element.outerHTML),
      selector,
      size,
    );
  }

  /** The visible texts that are cut off or that stick out of the page, apart from those that are meant to scroll or end in an ellipsis. */
  #cutOffTexts() {
    return this.run(() =>
      [...document.querySelectorAll('#page *')]
        .filter(
          (element) =>
            element instanceof HTMLElement &&
            element.textContent &&
            element.checkVisibility() &&
            !element.closest('.move-line, .name, .player, .spoken, .outcomes, .table') &&
            ((element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0) ||
              element.getBoundingClientRect().right > document.documentElement.clientWidth + 1),
        )
        .map((element) => element.textContent.slice(0, 60)),
    );
  }

  /** The visible texts whose contrast is under WCAG's 4.5 to 1. */
  #faintTexts() {
    return this.run(() => {
      const luminance = (color) =>
        color
          .match(/[\d.]+/g)
          .slice(0, 3)
          .map((value) => value / 255)
          .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
          .reduce((sum, value, i) => sum + value * [0.2126, 0.7152, 0.0722][i], 0.05);
      const backdrop = (element) => {
        const color = getComputedStyle(element).backgroundColor;
        return color.startsWith('rgba') ? backdrop(element.parentElement) : color;
      };
      return [...document.body.querySelectorAll('*')]
        .filter((element) => {
          const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
          if (!hasText || !(element instanceof HTMLElement) || !element.checkVisibility()) return false;
          const ratio = luminance(getComputedStyle(element).color) / luminance(backdrop(element));
          return Math.max(ratio, 1 / ratio) < 4.5;
        })
        .map((element) => element.textContent);
    });
  }
}
