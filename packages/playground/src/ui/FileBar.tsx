import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { MAX_FILES, objectionTo, type SourceFile } from "../files.js";
import type { State } from "../link.js";
import { Tabs } from "./Tabs.js";

interface NameProps {
  readonly initialName: string;
  readonly others: readonly SourceFile[];
  /** With null if the visitor cancels. */
  readonly onDone: (name: string | null) => void;
}

function NameForm({ initialName, others, onDone }: NameProps): ReactNode {
  const [text, setText] = useState(initialName);
  const name = text.trim();
  const objection = objectionTo(name, others);
  return (
    <form
      className="naming"
      onKeyDown={({ key }) => key === "Escape" && onDone(null)}
      onSubmit={(event) => {
        event.preventDefault();
        if (objection === "") onDone(name);
      }}
    >
      <input
        aria-label="File name"
        aria-invalid={objection !== ""}
        autoFocus
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setText(target.value)}
      />
      <button>Save</button>
      <button type="button" onClick={() => onDone(null)}>
        Cancel
      </button>
      <p className="error" aria-live="polite">
        {objection}
      </p>
    </form>
  );
}

interface Props {
  readonly state: State;
  readonly update: (change: Partial<State>) => void;
  readonly onDelete: () => void;
  readonly onNotice: (text: string) => void;
}

/** The files' tabs, and the buttons that add, rename and delete one. */
export function FileBar({
  state: { files, fileIndex },
  update,
  onDelete,
  onNotice,
}: Props): ReactNode {
  /** The file that is getting a name, which may be a new one. */
  const [naming, setNaming] = useState<SourceFile | null>(null);
  const bar = useRef<HTMLDivElement>(null);
  /** Above the ids of a link's or an example's files. One used again would bring its undo history. */
  const nextId = useRef(MAX_FILES);

  // Once a file has come or gone, the one being named may be gone too, or no longer have room.
  const names = files.map(({ name }) => name);
  const [listed, setListed] = useState(names.join());
  if (listed !== names.join()) {
    setListed(names.join());
    setNaming(null);
  }

  /** For a change that removes the focused control. */
  function thenFocusTab(change: () => void): void {
    flushSync(change);
    bar.current!.querySelector<HTMLElement>("[aria-selected=true]")!.focus();
  }

  function add(): void {
    if (files.length === MAX_FILES)
      return onNotice(`The playground holds up to ${MAX_FILES} files.`);
    let number = files.length + 1;
    while (names.includes(`File${number}.tsx`)) number++;
    setNaming({ id: nextId.current++, name: `File${number}.tsx`, source: "" });
  }

  function finishNaming(file: SourceFile, name: string | null): void {
    setNaming(null);
    if (name === null) return;
    const index = files.findIndex(({ id }) => id === file.id);
    if (index !== -1) return update({ files: files.with(index, { ...files[index]!, name }) });
    update({ files: [...files, { ...file, name }], fileIndex: files.length, functionIndex: 0 });
  }

  return (
    <>
      <div className="bar" ref={bar}>
        <Tabs
          label="Files"
          names={names}
          chosen={fileIndex}
          onChoose={(index) => update({ fileIndex: index, functionIndex: 0 })}
        />
        <button onClick={add}>Add file</button>
        <button onClick={() => setNaming(files[fileIndex]!)}>Rename</button>
        {fileIndex > 0 && <button onClick={() => thenFocusTab(onDelete)}>Delete</button>}
      </div>
      {naming !== null && (
        <NameForm
          key={naming.id}
          initialName={naming.name}
          others={files.filter(({ id }) => id !== naming.id)}
          onDone={(name) => thenFocusTab(() => finishNaming(naming, name))}
        />
      )}
    </>
  );
}
