// For tests: a player with basil.html open from disk, and a library of their own.

import assert from 'node:assert/strict';
import { realpathSync } from 'node:fs';
import { after, test } from 'node:test';
import { Reader, SCREENS } from '../../lib/page/browser.mjs';

const PAGE = `file://${realpathSync(process.argv[2])}`;
const { browser } = await Reader.start('chromium');
after(() => browser.close());

class Player extends Reader {
  /** In the same browser, and so with the same library. */
  async anotherTab(address) {
    const tab = new Player(this.browser, await this.page.browserContext().newPage());
    tab.problems = this.problems;
    await tab.visit(address, this.screen);
    return tab;
  }

  async visit(address, screen = this.screen) {
    await this.open(`${PAGE}#${address}`, screen);
    await this.waitFor('main');
  }

  goTo(tab) {
    return this.click(`header [href="#${tab}"]`);
  }

  /** Pastes onto the page itself. */
  paste(text) {
    return this.run((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', pasted);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  drop(name, text) {
    return this.run(
      (fileName, contents) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      name,
      text,
    );
  }

  async enter(selector, text) {
    await this.click(selector);
    await this.run(() => document.activeElement.select());
    await this.page.keyboard.sendCharacter(text);
  }

  async choose(selector, value) {
    await this.waitFor(selector);
    await this.page.select(selector, value);
  }

  async centreOf(square) {
    await this.waitFor('.board');
    return this.run((name) => {
      const { x, y, width } = document.querySelector('.board').getBoundingClientRect();
      const flipped = document.querySelector('.coordinate').textContent === '1';
      const [column, row] = [name.charCodeAt(0) - 97, 8 - name[1]].map((i) => (flipped ? 7 - i : i) + 0.5);
      return { x: x + (width * column) / 8, y: y + (width * row) / 8 };
    }, square);
  }

  async drag(path, button = 'left') {
    const [from, to] = [await this.centreOf(path.slice(0, 2)), await this.centreOf(path.slice(2))];
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down({ button });
    await mouse.move(to.x, to.y, { steps: 3 });
    await mouse.up({ button });
  }

  /** Each such as "e2e4", by two taps or by dragging. */
  async move(...paths) {
    for (const path of paths) {
      if (!this.screen.hasTouch) await this.drag(path);
      else for (const square of path.match(/../g)) await this.tapAt(await this.centreOf(square));
    }
  }

  /** Waits for a piece such as "Ke1". */
  sees(piece) {
    return this.waitFor(`[data-piece=${piece}]`);
  }

  /** What the page would save, when that button is pressed. */
  async download(selector, text) {
    await this.run(() => {
      const blobs = new Map();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => [create(blob)].find((href) => blobs.set(href, blob));
      globalThis.saved = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(blobs.get(this.href).text());
        };
      });
    });
    await this.click(selector, text);
    return this.run(() => globalThis.saved);
  }

  /** The screenshot is taken in light and in dark colours. */
  async look(name) {
    for (const value of ['dark', 'light']) {
      await this.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await this.checkLooks(`${name}-${this.screen.width}-${value}`);
    }
  }
}

/** Runs a test on each of the screens, with an empty library. */
export function journey(name, screens, steps) {
  for (const screen of screens) {
    test(`${name}, on a ${screen}`, async () => {
      const context = await browser.createBrowserContext();
      const player = new Player(browser, await context.newPage());
      player.screen = SCREENS[screen];
      try {
        await steps(player);
        assert.deepEqual(player.problems, []);
      } catch (error) {
        await player.page.screenshot({
          path: `${process.env.TEST_UNDECLARED_OUTPUTS_DIR}/failed ${name} ${screen}.png`,
        });
        throw new AggregateError([error, ...player.problems], `${error.stack}\n${player.problems.join('\n')}`);
      } finally {
        await context.close();
      }
    });
  }
}
