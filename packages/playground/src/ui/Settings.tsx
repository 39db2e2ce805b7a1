import { useState, type ReactNode } from "react";
import type { State } from "../link.js";
import type { PanelProps } from "./Panel.js";
import { Select } from "./Select.js";

type Options = State["options"];

/** The first of each is the default. */
const CHOICES: Readonly<Record<string, readonly string[]>> = {
  compilationMode: ["infer", "annotation", "syntax", "all"],
  target: ["19", "18", "17"],
  outputMode: ["client", "ssr", "lint"],
  panicThreshold: ["none", "critical_errors", "all_errors"],
};

/** Defaults are left out, so that the JSON is what a config file needs. */
function withOption(options: Options, name: string, value: unknown, isDefault: boolean): Options {
  const { [name]: _old, ...others } = options;
  return isDefault ? others : { ...others, [name]: value };
}

const isObject = (value: unknown): value is Options =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Null for a value that is none of the choices. */
function choiceOf(value: unknown, choices: readonly string[]): string | null {
  if (value == null) return choices[0]!;
  return (
    choices.find((choice) => typeof value === "string" && value.toLowerCase() === choice) ?? null
  );
}

interface SwitchProps {
  readonly name: string;
  readonly isOn: boolean;
  readonly needs?: string | null;
  readonly onChange: (isOn: boolean) => void;
}

function Switch({ name, isOn, needs = null, onChange }: SwitchProps): ReactNode {
  return (
    <label>
      <input
        type="checkbox"
        checked={isOn && needs === null}
        disabled={needs !== null}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {name} {needs !== null && <small>needs {needs}</small>}
      </span>
    </label>
  );
}

function OptionsAsJson({ state, result, update }: PanelProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; options: Options; error: string } | null>(
    null,
  );
  const current = draft?.options === state.options ? draft : null;
  function edit(text: string): void {
    try {
      const options: unknown = JSON.parse(text);
      if (!isObject(options)) throw new Error("The options must be an object.");
      setDraft({ text, options, error: "" });
      update({ options });
    } catch (error) {
      setDraft({ text, options: state.options, error: (error as Error).message });
    }
  }
  return (
    <>
      <textarea
        aria-label="Options as JSON"
        rows={6}
        spellCheck={false}
        value={current?.text ?? JSON.stringify(state.options, null, 2)}
        onChange={({ target }) => edit(target.value)}
      />
      <div aria-live="polite">
        <p className="error">{current?.error || result.optionError}</p>
        {result.optionWarnings.map((warning) => (
          <p key={warning} className="warning">
            {warning}
          </p>
        ))}
      </div>
    </>
  );
}

export function Settings(props: PanelProps): ReactNode {
  const { state, result, update } = props;
  const { options, passesOff } = state;
  const environment = isObject(options.environment) ? options.environment : {};
  const setOption = (name: string, value: unknown, isDefault: boolean): void =>
    update({ options: withOption(options, name, value, isDefault) });

  function setFlag(name: string, isOn: boolean): void {
    const changed = withOption(environment, name, isOn, isOn === result.flags.environment[name]);
    setOption("environment", changed, Object.keys(changed).length === 0);
  }

  function setPass(name: string, isOn: boolean): void {
    update({ passesOff: isOn ? passesOff.filter((off) => off !== name) : [...passesOff, name] });
  }

  return (
    <div className="settings">
      <fieldset>
        <legend>Options</legend>
        {Object.entries(CHOICES).map(([name, choices]) => (
          <label key={name}>
            <Select
              label={name}
              value={choiceOf(options[name], choices)}
              choices={choices}
              onChange={(choice) => setOption(name, choice, choice === choices[0])}
            />
            {name}
          </label>
        ))}
        {Object.entries(result.flags.options).map(([name, fallback]) => (
          <Switch
            key={name}
            name={name}
            isOn={Boolean(options[name] ?? fallback)}
            onChange={(isOn) => setOption(name, isOn, isOn === fallback)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>Environment</legend>
        {Object.entries(result.flags.environment).map(([name, fallback]) => (
          <Switch
            key={name}
            name={name}
            isOn={Boolean(environment[name] ?? fallback)}
            onChange={(isOn) => setFlag(name, isOn)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>All options, as JSON</legend>
        <OptionsAsJson {...props} />
      </fieldset>
      <fieldset>
        <legend>Passes</legend>
        <p>Turn one off to see what it is for. Without some of them the output is wrong.</p>
        {result.switches.map(({ name, needs }) => (
          <Switch
            key={name}
            name={name}
            needs={needs}
            isOn={!passesOff.includes(name)}
            onChange={(isOn) => setPass(name, isOn)}
          />
        ))}
      </fieldset>
      <button onClick={() => update({ options: {}, passesOff: [] })}>Reset all</button>
    </div>
  );
}
