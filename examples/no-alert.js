// A new validation: dialogs that block the page may open in a handler, but not during render.
import { defaultPipeline } from "rote-compiler";
import { defineDiagnostic, definePass, Op, Timing } from "rote-compiler/hir";

const dialogInRender = defineDiagnostic({
  code: "dialog-in-render",
  category: "Purity",
  severity: "error",
  message: (name) => `\`${name}\` opens a dialog during render`,
  why: "React may render at any time, and more than once.",
  fix: "Open it in an event handler.",
});

const noAlert = definePass({
  name: "noAlert",
  requires: ["hir", "closures"],
  run(unit) {
    for (const { op, name, binding, frame, node } of unit.get("hir").instructions) {
      if (op !== Op.Global || binding.kind !== "global") continue;
      const runsInRender = unit.get("closures").timingOf(frame) & Timing.Render;
      if (runsInRender && ["alert", "confirm", "prompt"].includes(name)) {
        unit.report(dialogInRender, node, name);
      }
    }
  },
});

export const pipeline = defaultPipeline.insertAfter("analyseClosures", noAlert);
