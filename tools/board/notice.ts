// The one message at the foot of the page. Whatever an action throws is shown there too.

import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';

const PASSING_MILLISECONDS = 10_000;

export interface Notice {
  text: string;
  details?: string[];
  action?: { label: string; run(): unknown };
  /** It stays until it is closed. */
  serious?: boolean;
}

export const notice = signal<Notice>();

export function say(message: Notice): void {
  notice.value = message;
  if (!message.serious && !message.details?.length) setTimeout(() => dismiss(message), PASSING_MILLISECONDS);
}

export function dismiss(message: Notice | undefined): void {
  if (notice.peek() === message) notice.value = undefined;
}

export const warn = (text: string): void => say({ text, serious: true });
export const offerUndo = (text: string, run: () => unknown): void => say({ text, action: { label: 'Undo', run } });

/** For an undo that is safe only while the view is open, and its `state` is what the action left. */
export function useUndoOffer<T>(state: T): (text: string, after: T, run: () => unknown) => void {
  const offer = useRef<{ message: Notice | undefined; after: T }>(undefined);
  useEffect(() => {
    if (offer.current && offer.current.after !== state) dismiss(offer.current.message);
  }, [state]);
  useEffect(() => () => offer.current && dismiss(offer.current.message), []);
  return (text, after, run) => {
    offerUndo(text, run);
    offer.current = { message: notice.peek(), after };
  };
}
