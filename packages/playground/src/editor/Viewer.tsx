import { EditorState, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { useEffect, useRef, type ReactNode } from "react";
import type { Diff } from "../compiler/diff.js";
import { basics, code, replaceText, setDecorations } from "./basics.js";

interface Props {
  readonly label: string;
  /** JavaScript, or a diff of plain text. */
  readonly content: string | Diff;
}

function markLines(doc: Text, lines: readonly number[], kind: string): Range<Decoration>[] {
  const mark = Decoration.line({ class: kind });
  return lines.map((line) => mark.range(doc.line(line).from));
}

function showDiff(view: EditorView, { text, added, removed }: Diff): void {
  replaceText(view, text);
  const { doc } = view.state;
  const marks = Decoration.set(
    [...markLines(doc, added, "added"), ...markLines(doc, removed, "removed")],
    true,
  );
  const firstChange = marks.iter();
  view.dispatch({
    effects: [
      setDecorations.of(marks),
      EditorView.scrollIntoView(firstChange.value ? firstChange.from : 0, { y: "center" }),
    ],
  });
}

/** Read-only text. Only the lines in view are drawn, however many there are. */
export function Viewer({ label, content }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const viewRef = useRef<EditorView>(null);
  const isCode = typeof content === "string";

  useEffect(() => {
    const extensions = [
      basics(label),
      EditorState.readOnly.of(true),
      // A string in the IR may hold a carriage return, which must not shift the diff's lines.
      EditorState.lineSeparator.of("\n"),
      isCode ? code : [],
    ];
    const view = new EditorView({ parent: parent.current!, extensions });
    viewRef.current = view;
    return (): void => view.destroy();
  }, [label, isCode]);

  useEffect(() => {
    if (typeof content === "string") replaceText(viewRef.current!, content);
    else showDiff(viewRef.current!, content);
  }, [label, content]);

  return <div className={isCode ? "editor" : "editor diff"} ref={parent} />;
}
