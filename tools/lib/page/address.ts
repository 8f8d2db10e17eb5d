// The part of the address after #, which names the view and the place in it.

import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';

// Browsers limit how often a page may rewrite its address.
const LEAST_MILLISECONDS_BETWEEN_REWRITES = 120;

const partsOfAddress = (): string[] => location.hash.slice(1).split('/');

/** A new visit starts whenever a link or the history is followed. */
export const address = signal({ parts: partsOfAddress(), visit: 0 });
addEventListener('hashchange', () => {
  address.value = { parts: partsOfAddress(), visit: address.value.visit + 1 };
});

let lastRewrite = -Infinity;

/** Keeps the address up to date, so that a reload or Back returns to the same place. */
export function useAddress(current: string): void {
  useEffect(() => {
    const before = location.hash;
    const rewrite = (): void => {
      // A link that has been followed meanwhile leads to another view.
      if (location.hash !== before) return;
      lastRewrite = performance.now();
      history.replaceState(null, '', `#${current}`);
    };
    const timer = setTimeout(rewrite, lastRewrite + LEAST_MILLISECONDS_BETWEEN_REWRITES - performance.now());
    return () => clearTimeout(timer);
  }, [current]);
}

const bookmarks = new Map<string, { scroll: number; link: string }>();

/** Returns a list to where the reader left it. */
export function useBookmark(name: string): void {
  useLayoutEffect(() => {
    const main = document.querySelector('main');
    const { scroll = 0, link } = bookmarks.get(name) ?? {};
    main?.scrollTo(0, scroll);
    ([...(main?.querySelectorAll('a') ?? [])].find(({ hash }) => hash === link) ?? main)?.focus({
      preventScroll: true,
    });
    const remember = (): unknown =>
      bookmarks.set(name, { scroll: main?.scrollTop ?? 0, link: (document.activeElement as HTMLAnchorElement).hash });
    main?.addEventListener('click', remember);
    return () => main?.removeEventListener('click', remember);
  }, [name]);
}
