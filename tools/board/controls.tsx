// Form controls, and the small pieces that several views share.

import type { ComponentChildren, VNode } from 'preact';

export function Choice<T extends string | number>({
  id,
  label,
  value,
  options,
  onChange,
}: {
  id: string;
  label: string;
  value: T;
  options: (readonly [NoInfer<T>, string])[];
  onChange(value: NoInfer<T>): unknown;
}): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option value={String(option)}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export const Toggle = ({
  id,
  checked,
  disabled,
  onChange,
  children,
}: {
  id: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): unknown;
  children: ComponentChildren;
}): VNode => (
  <label class="toggle">
    <input
      id={id}
      type="checkbox"
      checked={checked}
      disabled={disabled}
      onChange={({ currentTarget }) => onChange(currentTarget.checked)}
    />
    {children}
  </label>
);

export const FileButton = ({
  id,
  onFiles,
  children,
}: {
  id: string;
  onFiles(files: File[]): unknown;
  children: string;
}): VNode => (
  <label class="button">
    <input
      id={id}
      class="spoken"
      type="file"
      multiple
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        currentTarget.value = '';
        onFiles(files);
      }}
    />
    {children}
  </label>
);

export const submitting =
  (action: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    action();
  };

/** In place of a view that has nothing to show yet. */
export const Placeholder = ({ title, children }: { title: string; children?: ComponentChildren }): VNode => (
  <section class="card placeholder">
    <h1>{title}</h1>
    {children}
  </section>
);

export const MissingGame = (): VNode => (
  <main class="sheet">
    <Placeholder title="This game is not in your library">
      <a class="button" href="#games">
        See your games
      </a>
    </Placeholder>
  </main>
);
