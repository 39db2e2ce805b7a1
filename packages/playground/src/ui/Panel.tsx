import type { ReactNode } from "react";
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

/** The content of the chosen tab. */
export function Panel({ trusted, onTrust, ...props }: Props): ReactNode {
  const { tab } = props.state;
  const { failure, code, programs } = props.result;
  if (tab === "Settings") return <Settings {...props} />;
  if (failure !== null) return <pre className="failure">{failure.message}</pre>;
  if (tab === "Output") return <Viewer label="Compiled code" content={code} />;
  if (tab !== "Preview") return <Inspector {...props} />;
  if (trusted) return programs && <Preview programs={programs} />;
  return (
    <div className="empty">
      <p>This code came from a link. Read it before you run it.</p>
      <button className="primary" onClick={onTrust}>
        Run this code
      </button>
    </div>
  );
}
