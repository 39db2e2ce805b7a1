import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from "react";
import * as v from "valibot";
import { newsSchema, type Miss, type Module, type Order } from "../preview/protocol.js";
import { Misses } from "./Misses.js";

const PATIENCE_SECONDS = 8;
const MAX_PROBLEMS = 10;
const STUCK = `The code did not answer for ${PATIENCE_SECONDS} seconds, so this side was stopped.`;
const LEFT = "The code went to another page, so this side was stopped.";

interface Props {
  readonly title: string;
  readonly modules: readonly Module[];
  readonly otherSide: MessagePort;
}

/** One version, in a frame with an origin of its own, so that its code cannot reach this page. */
export function Side({ title, modules, otherSide }: Props): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [status, setStatus] = useState<"loading" | "running" | "stopped">("loading");
  const [counts, setCounts] = useState<readonly (readonly [string, number])[]>([]);
  const [misses, setMisses] = useState<readonly Miss[]>([]);
  const [problems, setProblems] = useState<readonly string[]>([]);

  function addProblem(text: string): void {
    setProblems((old) => (old.includes(text) ? old : [...old, text].slice(-MAX_PROBLEMS)));
  }

  function stop(reason: string): void {
    setStatus("stopped");
    addProblem(reason);
  }

  const connect = useEffectEvent((): (() => void) => {
    const { port1: port, port2 } = new MessageChannel();
    const order = (what: Order): void => port.postMessage(what);
    // Pings are counted, not time, which also passes while the browser has paused the tab.
    let unanswered = 0;
    port.onmessage = ({ data }): void => {
      if (!v.is(newsSchema, data)) return;
      if (data.kind === "alive") unanswered = 0;
      else if (data.kind === "renders") setCounts(data.counts);
      else if (data.kind === "misses") setMisses(data.misses);
      else addProblem(data.text);
    };
    frame.current!.contentWindow!.postMessage(modules, "*", [port2, otherSide]);
    const timer = setInterval(
      () => (++unanswered > PATIENCE_SECONDS ? stop(STUCK) : order("ping")),
      1000,
    );
    const blur = (): void => order("blur");
    addEventListener("focus", blur);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", blur);
      port.close();
    };
  });
  useEffect(() => (status === "running" ? connect() : undefined), [status]);

  const renders = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <section className="side" aria-label={title}>
      <h2>
        {title} <span className="total">{renders === 1 ? "1 render" : `${renders} renders`}</span>
      </h2>
      {status !== "stopped" && (
        <iframe
          ref={frame}
          title={title}
          src="preview.html"
          sandbox="allow-scripts allow-forms"
          onLoad={() => (status === "loading" ? setStatus("running") : stop(LEFT))}
        />
      )}
      <div className="outcome">
        {problems.map((text) => (
          <pre key={text} role="alert">
            {text}
          </pre>
        ))}
        <table>
          <tbody>
            {counts.map(([name, count]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{count}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <Misses misses={misses} />
      </div>
    </section>
  );
}
