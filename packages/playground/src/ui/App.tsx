import type { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { replaceText } from "../editor/basics.js";
import { SourceEditor } from "../editor/SourceEditor.js";
import { examples } from "../examples.js";
import { FILENAMES, isPlainExample, TABS, type State, type Visit } from "../link.js";
import { saveInUrl, useCompiler, useSettled } from "./hooks.js";
import { Panel } from "./Panel.js";
import { Report } from "./Report.js";
import { Select } from "./Select.js";

const TOO_LARGE = "This file is too large for a link, so the address does not hold it.";

export function App({ visit }: { visit: Visit }): ReactNode {
  const [state, setState] = useState(visit.state);
  const [trusted, setTrusted] = useState(visit.trusted);
  const [notice, setNotice] = useState(visit.notice);
  const [copied, setCopied] = useState<State | null>(null);
  const viewRef = useRef<EditorView>(null);
  const result = useCompiler(state, setNotice);
  const update = (change: Partial<State>): void => setState((old) => ({ ...old, ...change }));

  const settled = useSettled(state);
  useEffect(() => {
    if (settled !== visit.state && !saveInUrl(settled)) setNotice(TOO_LARGE);
  }, [settled, visit]);

  function showExample(title: string): void {
    // An edit like any other, so that it can be undone.
    replaceText(viewRef.current!, examples.find((example) => example.title === title)!.source);
    update({ filename: "App.tsx", functionIndex: 0 });
  }

  function copyLink(): void {
    if (!saveInUrl(state)) return setNotice(TOO_LARGE);
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(location.href))
      .then(
        () => setCopied(state),
        () => setNotice("The browser refused to copy. The link is in the address bar."),
      );
  }

  function reveal(anchor: number): void {
    const view = viewRef.current!;
    const selection = { anchor: Math.min(anchor, view.state.doc.length) };
    view.dispatch({ selection, scrollIntoView: true });
    view.focus();
  }

  return (
    <>
      <header>
        <h1>
          Rote <span>playground</span>
        </h1>
        <Select
          label="Example"
          value={examples.find(({ source }) => source === state.source)?.title ?? null}
          choices={examples.map(({ title }) => title)}
          onChange={showExample}
        />
        <button onClick={copyLink}>{copied === state ? "Copied" : "Copy link"}</button>
      </header>
      {notice !== null && (
        <p className="notice" role="alert">
          {notice} <button onClick={() => setNotice(null)}>Dismiss</button>
        </p>
      )}
      <main>
        <section aria-label="Input">
          <div className="bar">
            <Select
              label="File name"
              value={state.filename}
              choices={FILENAMES}
              onChange={(filename) => update({ filename })}
            />
            <span className="legend">
              <span className="chip cached">cached</span>
              <span className="chip per-item">per item</span>
              <span className="chip uncached">not cached</span>
            </span>
          </div>
          <SourceEditor
            viewRef={viewRef}
            initialSource={visit.state.source}
            result={result}
            onChange={(source) => update({ source })}
          />
          {result !== null && <Report result={result} onReveal={reveal} />}
        </section>
        <section aria-label="Results">
          <div className="bar" role="tablist">
            {TABS.map((tab) => (
              <button
                key={tab}
                role="tab"
                aria-selected={tab === state.tab}
                onClick={() => update({ tab })}
              >
                {tab}
              </button>
            ))}
          </div>
          <div className="panel" role="tabpanel" aria-label={state.tab}>
            {result !== null && (
              <Panel
                state={state}
                result={result}
                trusted={trusted || isPlainExample(result.state)}
                onTrust={() => setTrusted(true)}
                update={update}
              />
            )}
          </div>
        </section>
      </main>
    </>
  );
}
