import type { ReactNode } from "react";
import { Viewer } from "../editor/Viewer.js";
import { moveByArrowKeys } from "./arrow-keys.js";
import { Flow } from "./Flow.js";
import type { PanelProps } from "./Panel.js";
import { Select } from "./Select.js";

/** One function after one pass: its IR as a diff, or its graph. */
export function Inspector({ state, result, update }: PanelProps): ReactNode {
  const { inspection } = result;
  const { functions } = result.files[result.state.fileIndex]!;
  if (functions.length === 0) return <p className="empty">This file has no component or hook.</p>;
  const index = state.functionIndex < functions.length ? state.functionIndex : 0;
  const { status } = functions[index]!;
  return (
    <div className="inspector">
      <nav>
        <Select
          label="Function"
          value={index}
          choices={[...functions.keys()]}
          describe={(choice) => functions[choice]!.name ?? "(anonymous)"}
          onChange={(functionIndex) => update({ functionIndex })}
        />
        <div role="toolbar" aria-label="Passes" onKeyDown={moveByArrowKeys}>
          {inspection?.steps.map(({ name, changed }) => (
            <button
              key={name}
              aria-current={name === inspection.pass}
              tabIndex={name === inspection.pass ? 0 : -1}
              className={changed ? undefined : "unchanged"}
              title={changed ? name : `${name} left the IR as it was`}
              onClick={() => update({ pass: name })}
            >
              {name}
            </button>
          ))}
        </div>
      </nav>
      {inspection === null ? (
        status !== "compiled" && <p className="empty">No pass ran: this function is {status}.</p>
      ) : state.tab === "IR" ? (
        <Viewer label="IR after the pass" content={inspection.diff} />
      ) : inspection.drawings === "too large" ? (
        <p className="empty">This function has too many blocks to draw. The IR tab lists them.</p>
      ) : (
        inspection.drawings !== null && <Flow drawings={inspection.drawings} />
      )}
    </div>
  );
}
