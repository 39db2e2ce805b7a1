import type { ReactNode } from "react";

interface Props<Choice> {
  readonly label: string;
  /** Null if none of the choices applies. */
  readonly value: Choice | null;
  readonly choices: readonly Choice[];
  readonly describe?: (choice: Choice) => string;
  readonly onChange: (choice: Choice) => void;
}

export function Select<Choice extends string | number>(props: Props<Choice>): ReactNode {
  const { label, value, choices, describe = String, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ target }) => onChange(choices.find((one) => String(one) === target.value)!)}
    >
      {value === null && (
        <option value="" disabled>
          {label}…
        </option>
      )}
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {describe(choice)}
        </option>
      ))}
    </select>
  );
}
