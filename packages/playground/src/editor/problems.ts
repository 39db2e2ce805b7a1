import type { Action, Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Suggestion } from "@rote/compiler";
import type { FileResult } from "../compiler/compile.js";

function actionOf(doc: Text, { description, start, end, text }: Suggestion): Action {
  return {
    name: description,
    apply(view): void {
      // The offsets are those of the text that was compiled.
      if (view.state.doc.eq(doc))
        view.dispatch({ changes: { from: start, to: end, insert: text } });
    },
  };
}

/** A file's diagnostics and syntax error, as the editor takes them. */
export function problemsOf(doc: Text, { diagnostics, failure }: FileResult): Diagnostic[] {
  if (failure?.place) {
    const line = doc.line(Math.min(failure.place.line, doc.lines));
    const from = Math.min(line.from + failure.place.column - 1, line.to);
    const message = failure.message.split("\n")[0]!;
    return [{ from, to: Math.min(from + 1, line.to), severity: "error", message }];
  }
  return diagnostics.map(({ span, severity, code, message, why, fix, suggestions }) => ({
    from: span.start ?? 0,
    to: span.end ?? 0,
    severity,
    source: code,
    message: [message, why, fix].join("\n"),
    actions: suggestions.map((suggestion) => actionOf(doc, suggestion)),
  }));
}
