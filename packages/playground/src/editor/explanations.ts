// Opens the sentences of a line's labels, for a tap, a click or a key.
import { StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import { decorations, setDecorations } from "./basics.js";
import { Label } from "./shading.js";

/** The sentences of the labels, by the position that they stand at, in order. */
function sentencesIn(state: EditorState): Map<number, string[]> {
  const found = new Map<number, string[]>();
  for (const at = state.field(decorations).iter(); at.value !== null; at.next()) {
    const { widget } = at.value.spec;
    if (widget instanceof Label)
      found.set(at.from, [...(found.get(at.from) ?? []), widget.sentence]);
  }
  return found;
}

function tooltipOf(pos: number, sentences: readonly string[]): Tooltip {
  const dom = Object.assign(document.createElement("div"), {
    className: "explanation",
    role: "tooltip",
  });
  for (const textContent of sentences) {
    dom.append(Object.assign(document.createElement("p"), { textContent }));
  }
  return { pos, above: true, create: () => ({ dom }) };
}

const setExplanation = StateEffect.define<Tooltip | null>();

const explanation = StateField.define<Tooltip | null>({
  create: () => null,
  update(current, { effects, docChanged, selection }) {
    const set = effects.find((effect) => effect.is(setExplanation));
    if (set !== undefined) return set.value;
    const isOutdated = docChanged || selection || effects.some((one) => one.is(setDecorations));
    return isOutdated ? null : current;
  },
  provide: (field) => showTooltip.from(field),
});

function open(view: EditorView, position: number, sentences: readonly string[]): boolean {
  view.dispatch({
    selection: { anchor: position },
    scrollIntoView: true,
    effects: [
      setExplanation.of(tooltipOf(position, sentences)),
      EditorView.announce.of(sentences.join(". ")),
    ],
  });
  return true;
}

function close(view: EditorView): boolean {
  if (view.state.field(explanation) === null) return false;
  view.dispatch({ effects: setExplanation.of(null) });
  return true;
}

/** Explains the first labels from the cursor on, or those after the open ones. */
export function explainNext(view: EditorView): boolean {
  const { state } = view;
  const from = state.selection.main.head + (state.field(explanation) === null ? 0 : 1);
  const labels = [...sentencesIn(state)];
  const next = labels.find(([position]) => position >= from) ?? labels[0];
  return next !== undefined && open(view, ...next);
}

export const explanations: Extension = [
  explanation,
  keymap.of([
    { key: "Alt-Enter", run: explainNext },
    { key: "Escape", run: close },
  ]),
  EditorView.domEventHandlers({
    // A tap makes this event too. Handling it keeps a phone's keyboard shut.
    mousedown({ target }, view) {
      if (!(target instanceof Element && target.matches(".chip"))) return false;
      const position = view.posAtDOM(target);
      if (view.state.field(explanation)?.pos === position) return close(view);
      return open(view, position, sentencesIn(view.state).get(position) ?? []);
    },
  }),
];
