import { tsxLanguage } from "@codemirror/lang-javascript";
import { syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField, type Extension } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers, type DecorationSet } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export const setDecorations = StateEffect.define<DecorationSet>();

/** They follow edits until the next result replaces them. */
export const decorations = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (current, { effects, changes }) =>
    effects.find((effect) => effect.is(setDecorations))?.value ?? current.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const code: Extension = [
  // The language alone: its extras close tags, which doubles those that one types.
  tsxLanguage,
  syntaxHighlighting(classHighlighter),
  lineNumbers(),
];

export function basics(label: string): Extension {
  return [
    decorations,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label }),
  ];
}

/** The `userEvent` of an edit that the page makes. */
export const REPLACEMENT = "replacement";

export function replaceText(view: EditorView, text: string): void {
  if (view.state.doc.toString() === text) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    userEvent: REPLACEMENT,
  });
}
