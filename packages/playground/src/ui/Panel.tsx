import { Activity, useState, type ReactNode } from "react";
import type { Result } from "../compiler/compile.js";
import { Viewer } from "../editor/Viewer.js";
import type { State } from "../link.js";
import { Inspector } from "./Inspector.js";
import { Preview } from "./Preview.js";
import { Settings } from "./Settings.js";

export interface PanelProps {
  readonly state: State;
  readonly result: Result;
  readonly update: (change: Partial<State>) => void;
}

interface Props extends PanelProps {
  readonly trusted: boolean;
  readonly onTrust: () => void;
}

/** What the chosen tab shows, or null if that is the settings or a running preview. */
function passingView({ trusted, onTrust, ...props }: Props): ReactNode {
  const { tab } = props.state;
  const { files, state } = props.result;
  if (tab === "Settings") return null;
  const open = files[state.fileIndex]!;
  const needed = tab === "Preview" ? files : [open];
  const failure = needed.find((file) => file.failure !== null)?.failure;
  if (failure) return <pre className="failure">{failure.message}</pre>;
  if (tab === "Output") return <Viewer label="Compiled code" content={open.code} />;
  if (tab !== "Preview") return <Inspector {...props} />;
  if (trusted) return null;
  return (
    <div className="empty">
      <p>This code came from a link. Read each file before you run it.</p>
      <button className="primary" onClick={onTrust}>
        Run this code
      </button>
    </div>
  );
}

/** The content of the chosen tab. The preview and the settings keep their state behind the others. */
export function Panel(props: Props): ReactNode {
  const { state, result, trusted } = props;
  const [programs, setPrograms] = useState(trusted ? result.programs : null);
  if (trusted && result.programs !== null && result.programs !== programs) {
    setPrograms(result.programs);
  }
  const [hasSettings, setHasSettings] = useState(false);
  if (state.tab === "Settings" && !hasSettings) setHasSettings(true);
  const view = passingView(props);
  return (
    <>
      {view}
      {programs !== null && (
        <Preview programs={programs} hidden={state.tab !== "Preview" || view !== null} />
      )}
      <Activity mode={state.tab === "Settings" ? "visible" : "hidden"}>
        {hasSettings && <Settings {...props} />}
      </Activity>
    </>
  );
}
