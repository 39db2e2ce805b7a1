import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, type EditorViewConfig } from "@codemirror/view";
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type RefObject,
} from "react";
import type { FileResult } from "../compiler/compile.js";
import type { SourceFile } from "../files.js";
import { basics, code, REPLACEMENT, replaceText, setDecorations } from "./basics.js";
import { explanations } from "./explanations.js";
import { problemsOf } from "./problems.js";
import { shade } from "./shading.js";

interface Props {
  /** Receives the open file's editor. */
  readonly viewRef: RefObject<EditorView | null>;
  readonly file: SourceFile;
  readonly result: FileResult | undefined;
  readonly onChange: (source: string) => void;
}

/** Left to the browser, typing over a selection that ends at a label adds a line break. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || !cancelable || state.selection.main.empty)
      return false;
    view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

const extensions = [
  basics("Source"),
  code,
  explanations,
  typeOverSelection,
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
  indentOnInput(),
  bracketMatching(),
  lintGutter(),
];

export function SourceEditor({ viewRef, file, result, onChange }: Props): ReactNode {
  const { id, source } = file;
  const parent = useRef<HTMLDivElement>(null);
  const reportChange = useEffectEvent(onChange);
  /** The history, cursor and scroll position of each file that has been open. */
  const [left] = useState(() => new Map<number, EditorViewConfig>());

  const createView = useEffectEvent(
    () =>
      new EditorView({
        ...(left.get(id) ?? { doc: source, extensions }),
        parent: parent.current!,
        dispatchTransactions(transactions, view): void {
          view.update(transactions);
          if (transactions.some((one) => one.docChanged && !one.isUserEvent(REPLACEMENT))) {
            reportChange(view.state.doc.toString());
          }
        },
      }),
  );

  useLayoutEffect(() => {
    const view = createView();
    viewRef.current = view;
    return (): void => {
      left.set(id, { state: view.state, scrollTo: view.scrollSnapshot() });
      view.destroy();
    };
  }, [viewRef, left, id]);

  // Text from outside, such as an example, is an edit like any other, so that it can be undone.
  useLayoutEffect(() => replaceText(viewRef.current!, source), [viewRef, id, source]);

  useEffect(() => {
    const view = viewRef.current!;
    const { doc } = view.state;
    // The offsets of a result for older text would be wrong.
    if (result?.source !== doc.toString()) return;
    const values = result.functions.flatMap((report) => report.values);
    view.dispatch(setDiagnostics(view.state, problemsOf(doc, result)), {
      effects: setDecorations.of(shade(doc, values)),
    });
  }, [viewRef, result]);

  return <div className="editor" ref={parent} />;
}
