// A menu and a tick box, each with its label.
import type { ComponentChildren } from 'preact';

interface MenuProps<Value> {
  label: string;
  value: Value;
  choices: [value: Value, text: string][];
  onChange: (value: Value) => void;
}

/** A labelled menu. Its values may be of any type, and are compared by identity. */
export function Menu<Value>({ label, value, choices, onChange }: MenuProps<Value>) {
  const selected = choices.findIndex(([each]) => each === value);
  const nameOf = (each: Value, index: number) => String(typeof each === 'object' ? index : each);
  return (
    <label class="field">
      <small>{label}</small>
      <select
        aria-label={label}
        value={nameOf(value, selected)}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex][0])}
      >
        {choices.map(([each, text], index) => (
          <option key={text} value={nameOf(each, index)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  isChecked,
  onChange,
  children,
}: {
  isChecked: boolean;
  onChange: (isChecked: boolean) => void;
  children: ComponentChildren;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={isChecked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {children}
    </label>
  );
}
