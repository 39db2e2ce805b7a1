import type { EditorView } from "@codemirror/view";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { saveInAddress, type Arrival } from "../address.js";
import { explainNext } from "../editor/explanations.js";
import { SourceEditor } from "../editor/SourceEditor.js";
import { exampleOf, examples } from "../examples.js";
import { numbered } from "../files.js";
import { isPlainExample, TABS, type State } from "../link.js";
import { FileBar } from "./FileBar.js";
import { useAddress, useCompiler } from "./hooks.js";
import { Legend } from "./Legend.js";
import { Notice } from "./Notice.js";
import { Panel } from "./Panel.js";
import { Report, type Place } from "./Report.js";
import { Select } from "./Select.js";
import { Tabs } from "./Tabs.js";

const TOO_LARGE =
  "This is too large for a link. The address holds the last version that fitted, and only this tab has the rest.";

export function App({ arrival }: { arrival: Arrival }): ReactNode {
  const [state, setState] = useState(arrival.state);
  const [trusted, setTrusted] = useState(() => isPlainExample(arrival.state));
  const [notice, setNotice] = useState(arrival.notice);
  const [copied, setCopied] = useState<State | null>(null);
  /** The visitor's files as they were before some were dropped, until the next edit. */
  const [dropped, setDropped] = useState<{ text: string; before: State } | null>(null);
  const viewRef = useRef<EditorView>(null);
  const result = useCompiler(state, setNotice);
  const fits = useAddress(state, arrival);
  const { files, fileIndex } = state;
  const file = files[fileIndex]!;

  function update(change: Partial<State>): void {
    if (change.files) setDropped(null);
    setState((old) => ({ ...old, ...change }));
  }

  function edit(source: string): void {
    update({ files: files.with(fileIndex, { ...file, source }) });
  }

  function showExample(title: string): void {
    const example = examples.find((one) => one.title === title)!;
    update({ files: numbered(example.files), fileIndex: 0, functionIndex: 0 });
    // Arrow keys choose one example after another, and the offer must outlast them.
    const isOwn = exampleOf(files) === undefined;
    setDropped(isOwn ? { text: "The example replaced your files.", before: state } : dropped);
  }

  function deleteFile(): void {
    update({ files: files.toSpliced(fileIndex, 1), fileIndex: fileIndex - 1, functionIndex: 0 });
    setDropped({ text: `${file.name} was deleted.`, before: state });
  }

  function copyLink(): void {
    if (!saveInAddress(state)) return setNotice("Nothing was copied.");
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(location.href))
      .then(
        () => setCopied(state),
        () => setNotice("The browser refused to copy. The link is in the address bar."),
      );
  }

  function reveal({ fileId, line, column }: Place): void {
    const index = files.findIndex(({ id }) => id === fileId);
    if (index === -1) return;
    if (index !== fileIndex) flushSync(() => update({ fileIndex: index, functionIndex: 0 }));
    const view = viewRef.current!;
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: Math.min(from + column, to) }, scrollIntoView: true });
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
          value={exampleOf(files)?.title ?? null}
          choices={examples.map(({ title }) => title)}
          onChange={showExample}
        />
        <button onClick={copyLink}>{copied === state ? "Copied" : "Copy link"}</button>
      </header>
      {notice !== null && (
        <Notice>
          {notice} <button onClick={() => setNotice(null)}>Dismiss</button>
        </Notice>
      )}
      {!fits && <Notice>{TOO_LARGE}</Notice>}
      {dropped !== null && (
        <Notice>
          {dropped.text}{" "}
          <button
            onClick={() =>
              update({ files: dropped.before.files, fileIndex: dropped.before.fileIndex })
            }
          >
            Undo
          </button>
        </Notice>
      )}
      <main>
        <section aria-label="Input">
          <FileBar state={state} update={update} onDelete={deleteFile} onNotice={setNotice} />
          <SourceEditor
            viewRef={viewRef}
            file={file}
            result={result?.files.find(({ id }) => id === file.id)}
            onChange={edit}
          />
          <Legend onExplain={() => explainNext(viewRef.current!)} />
          {result !== null && <Report result={result} onReveal={reveal} />}
        </section>
        <section aria-label="Results">
          <div className="bar">
            <Tabs
              label="Views"
              names={TABS}
              chosen={TABS.indexOf(state.tab)}
              onChoose={(index) => update({ tab: TABS[index]! })}
            />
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
