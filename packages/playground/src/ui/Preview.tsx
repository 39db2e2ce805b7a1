import { useEffect, useRef, useState, type ReactNode } from "react";
import type { Programs } from "../compiler/runnable.js";
import { useSettled } from "./hooks.js";

const PATIENCE_MS = 8000;

/** One run. The frame has an origin of its own, so the code cannot reach this page. */
function Run({ programs }: { programs: Programs }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [status, setStatus] = useState<"loading" | "starting" | "running" | "stuck">("loading");

  useEffect(() => {
    if (status !== "starting") return;
    const channel = new MessageChannel();
    channel.port1.onmessage = (): void => setStatus("running");
    frame.current!.contentWindow!.postMessage(programs, "*", [channel.port2]);
    const timer = setTimeout(setStatus, PATIENCE_MS, "stuck");
    return (): void => {
      clearTimeout(timer);
      channel.port1.close();
    };
  }, [status, programs]);

  if (status === "stuck") {
    return <p className="empty">The first render did not finish, so the preview was stopped.</p>;
  }
  return (
    <iframe
      ref={frame}
      title="Preview"
      src="preview.html"
      sandbox="allow-scripts allow-forms"
      onLoad={() => setStatus((old) => (old === "loading" ? "starting" : old))}
    />
  );
}

export function Preview({ programs: latest }: { programs: Programs }): ReactNode {
  const programs = useSettled(latest);
  // A new frame for new code leaves no timers or listeners of the old.
  return <Run key={programs.uncompiled + programs.compiled} programs={programs} />;
}
