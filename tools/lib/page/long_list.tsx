import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

const ROWS_AT_A_TIME = 100;
// So that a list is as long as it was when the reader comes back to it.
const lengths = new Map<string, number>();

/** Draws only the first rows until more are asked for. */
export function LongList<T>({
  id,
  items,
  row,
  atFirst = ROWS_AT_A_TIME,
}: {
  id: string;
  items: T[];
  row(item: T): VNode;
  atFirst?: number;
}): VNode {
  const [length, setLength] = useState(lengths.get(id) ?? atFirst);
  const showMore = (): void => {
    lengths.set(id, length + ROWS_AT_A_TIME);
    setLength(length + ROWS_AT_A_TIME);
  };
  return (
    <div id={id} class="rows">
      {items.slice(0, length).map(row)}
      {items.length > length && (
        <button class="more" onClick={showMore}>
          Show more ({(items.length - length).toLocaleString('en')} left)
        </button>
      )}
    </div>
  );
}
