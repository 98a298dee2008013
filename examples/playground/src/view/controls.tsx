import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface ButtonProps {
  id?: string;
  class?: string;
  /** Its name, if what it shows is no word. */
  label?: string;
  isPressed?: boolean;
  /** Missing while there is nothing to do. The button then keeps the focus, which a disabled one would lose. */
  onClick: (() => void) | undefined;
  children: ComponentChildren;
}

export const Button = ({ label, isPressed, onClick, ...rest }: ButtonProps) => (
  <button
    type="button"
    aria-label={label}
    title={label}
    aria-pressed={isPressed}
    aria-disabled={!onClick}
    onClick={() => onClick?.()}
    {...rest}
  />
);

const ICONS = {
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  close: "m7 7 10 10M17 7 7 17",
};

export const IconButton = ({
  icon,
  ...rest
}: Omit<ButtonProps, "children"> & { icon: keyof typeof ICONS; label: string }) => (
  <Button class={`icon ${icon}`} {...rest}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  </Button>
);

export const Switch = (props: { isOn: boolean; onChange(isOn: boolean): void; children: string }) => (
  <label class="switch">
    <input
      type="checkbox"
      role="switch"
      checked={props.isOn}
      aria-checked={props.isOn}
      onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
    />
    {props.children}
  </label>
);

export function FileButton({ onFiles, children }: { onFiles(files: File[]): void; children: string }) {
  const picker = useRef<HTMLInputElement>(null);
  function take(): void {
    onFiles([...picker.current!.files!]);
    // So that the same file can be chosen again.
    picker.current!.value = "";
  }
  return (
    <>
      <Button onClick={() => picker.current!.click()}>{children}</Button>
      <input ref={picker} type="file" multiple hidden onChange={take} />
    </>
  );
}
