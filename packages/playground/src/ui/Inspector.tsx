import type { ReactNode } from "react";
import { Viewer } from "../editor/Viewer.js";
import { Flow } from "./Flow.js";
import type { PanelProps } from "./Panel.js";
import { Select } from "./Select.js";

/** One function after one pass: its IR as a diff, or its graph. */
export function Inspector({ state, result, update }: PanelProps): ReactNode {
  const { functions, inspection } = result;
  if (functions.length === 0) return <p className="empty">This file has no component or hook.</p>;
  const index = state.functionIndex < functions.length ? state.functionIndex : 0;
  const { status } = functions[index]!;
  return (
    <div className="inspector">
      <nav aria-label="Passes">
        <Select
          label="Function"
          value={index}
          choices={[...functions.keys()]}
          describe={(choice) => functions[choice]!.name ?? "(anonymous)"}
          onChange={(functionIndex) => update({ functionIndex })}
        />
        {inspection?.steps.map(({ name, changed }) => (
          <button
            key={name}
            aria-current={name === inspection.pass}
            className={changed ? undefined : "unchanged"}
            title={changed ? name : `${name} left the IR as it was`}
            onClick={() => update({ pass: name })}
          >
            {name}
          </button>
        ))}
      </nav>
      {inspection === null ? (
        status !== "compiled" && <p className="empty">No pass ran: this function is {status}.</p>
      ) : state.tab === "IR" ? (
        <Viewer label="IR after the pass" content={inspection.diff} />
      ) : (
        <Flow drawings={inspection.drawings} />
      )}
    </div>
  );
}
