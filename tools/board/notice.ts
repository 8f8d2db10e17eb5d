// The one message at the foot of the page. Whatever an action throws is shown there too.

import { signal } from '@preact/signals';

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

/** The C++ code's messages are clauses. */
export const asSentence = (message: string): string =>
  message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1)).replace(/[^.!?]$/, '$&.');
