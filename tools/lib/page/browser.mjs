// For tests: a page in headless Chromium or Firefox, and what a reader does with it.

import {execFileSync} from 'node:child_process';
import puppeteer from 'puppeteer-core';

const onPath = (program) => execFileSync('sh', ['-c', 'command -v "$0"', program], {encoding: 'utf8'}).trim();

const BROWSERS = {
  chromium: () => ({
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    pipe: true,
    args: ['--disable-gpu', '--disable-quic', '--disable-component-update', ...process.getuid() === 0 ? ['--no-sandbox'] : []],
  }),
  firefox: () => ({browser: 'firefox', executablePath: process.env.FIREFOX ?? onPath('firefox-esr')}),
};

export class Reader {
  problems = [];  // Console messages, exceptions and dialogs.

  static async start(browserName) {
    const reader = new Reader();
    const env = {...process.env, HOME: process.env.TEST_TMPDIR};
    reader.browser = await puppeteer.launch({...BROWSERS[browserName](), env, timeout: 120_000});
    reader.page = await reader.browser.newPage();
    reader.page.on('console', (message) => reader.problems.push(message.text()));
    for (const event of ['pageerror', 'dialog']) reader.page.on(event, (problem) => reader.problems.push(problem));
    return reader;
  }

  async open(url, screen) {
    await this.page.goto('about:blank');
    await this.page.setViewport(screen);
    await this.page.goto(url);
  }

  /** Runs `action` in the page, after what is queued there has been drawn. */
  async run(action, ...args) {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    return this.page.evaluate(action, ...args);
  }

  waitFor(selector) {
    return this.page.waitForSelector(selector, {visible: true});
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Scrolls as little as a reader must to reach the element, and clicks its middle. */
  async click(selector) {
    await this.waitFor(selector);
    const {x, y} = await this.run((wanted) => {
      const element = document.querySelector(wanted);
      for (const block of ['nearest', 'center', 'end']) {
        element.scrollIntoView({block});
        const box = element.getBoundingClientRect();
        const point = {x: box.x + box.width / 2, y: box.y + box.height / 2};
        if (element.contains(document.elementFromPoint(point.x, point.y))) return point;
      }
      throw new Error(`${wanted} is covered`);
    }, selector);
    await this.page.mouse.click(x, y);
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
    return this.run(() => [...document.querySelectorAll('[data-piece]')].map((use) => use.dataset.piece).sort());
  }

  /** Whether the element is on the screen from top to bottom, with nothing over it. */
  seesWhole(selector) {
    return this.run((wanted) => {
      const element = document.querySelector(wanted);
      const {x, width, top, bottom} = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
    }, selector);
  }

  /** The visible elements that are smaller than `size` pixels one way or the other. */
  smallerThan(size, selector) {
    return this.run((wanted, least) => [...document.querySelectorAll(wanted)].filter((element) => {
      const {width, height} = element.getBoundingClientRect();
      return element.checkVisibility() && Math.min(width, height) < least - 0.5;
    }).map((element) => element.outerHTML), selector, size);
  }

  /** The visible texts that are cut off, or that stick out of the page. */
  cutOffTexts() {
    return this.run(() => [...document.querySelectorAll('main *')].filter((element) =>
      element instanceof HTMLElement && element.textContent && element.checkVisibility() &&
        (element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0 ||
         element.getBoundingClientRect().right > document.documentElement.clientWidth + 1))
        .map((element) => element.textContent.slice(0, 60)));
  }

  /** The visible texts whose contrast is under WCAG's 4.5 to 1. */
  faintTexts() {
    return this.run(() => {
      const luminance = (color) => color.match(/[\d.]+/g).slice(0, 3).map((value) => value / 255)
          .map((value) => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
          .reduce((sum, value, i) => sum + value * [0.2126, 0.7152, 0.0722][i], 0.05);
      const backdrop = (element) => {
        const color = getComputedStyle(element).backgroundColor;
        return color.startsWith('rgba') ? backdrop(element.parentElement) : color;
      };
      return [...document.body.querySelectorAll('*')].filter((element) => {
        const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        if (!hasText || !(element instanceof HTMLElement) || !element.checkVisibility()) return false;
        const ratio = luminance(getComputedStyle(element).color) / luminance(backdrop(element));
        return Math.max(ratio, 1 / ratio) < 4.5;
      }).map((element) => element.textContent);
    });
  }
}
