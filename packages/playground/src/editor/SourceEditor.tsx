import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from "react";
import type { Result } from "../compiler/compile.js";
import { basics, code, setDecorations } from "./basics.js";
import { problemsOf } from "./problems.js";
import { shade } from "./shading.js";

interface Props {
  /** Receives the editor, which owns the text from then on. */
  readonly viewRef: RefObject<EditorView | null>;
  readonly initialSource: string;
  readonly result: Result | null;
  readonly onChange: (source: string) => void;
}

export function SourceEditor({ viewRef, initialSource, result, onChange }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const reportChange = useEffectEvent(onChange);

  useEffect(() => {
    const view = new EditorView({
      parent: parent.current!,
      doc: initialSource,
      extensions: [
        basics("Source"),
        code,
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        indentOnInput(),
        bracketMatching(),
        lintGutter(),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) reportChange(state.doc.toString());
        }),
      ],
    });
    viewRef.current = view;
    return (): void => view.destroy();
  }, [viewRef, initialSource]);

  useEffect(() => {
    const view = viewRef.current!;
    const { doc } = view.state;
    // The offsets of a result for older text would be wrong.
    if (result?.state.source !== doc.toString()) return;
    const values = result.functions.flatMap((report) => report.values);
    view.dispatch(setDiagnostics(view.state, problemsOf(doc, result)), {
      effects: setDecorations.of(shade(doc, values)),
    });
  }, [viewRef, result]);

  return <div className="editor" ref={parent} />;
}
