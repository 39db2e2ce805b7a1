import { useMemo, useState, type ReactNode } from "react";
import type { Programs } from "../compiler/runnable.js";
import { useSettled } from "./hooks.js";
import { Side } from "./Side.js";

/** One run of both versions, with a channel by which each repeats what is done to the other. */
function Run({ programs }: { programs: Programs }): ReactNode {
  const [{ port1, port2 }] = useState(() => new MessageChannel());
  return (
    <>
      <Side title="Uncompiled" modules={programs.uncompiled} otherSide={port1} />
      <Side title="Compiled" modules={programs.compiled} otherSide={port2} />
    </>
  );
}

interface Props {
  readonly programs: Programs;
  readonly hidden: boolean;
}

export function Preview({ programs: latest, hidden }: Props): ReactNode {
  const programs = useSettled(latest);
  const code = useMemo(() => JSON.stringify(programs), [programs]);
  const [restarts, setRestarts] = useState(0);
  return (
    <div className="preview" hidden={hidden}>
      {/* New frames for new code leave no timers or listeners of the old. */}
      <Run key={restarts + code} programs={programs} />
      <p>
        Use either side, and the other follows.{" "}
        <button onClick={() => setRestarts(restarts + 1)}>Restart</button>
      </p>
    </div>
  );
}
