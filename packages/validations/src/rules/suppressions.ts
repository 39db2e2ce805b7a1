import { definePass } from "@rote/hir";
import { headOf } from "@rote/pipeline";
import { lintSuppression } from "../catalogue/index.js";

/** Reports each comment that turns a React lint rule off for some of the function. */
export const validateNoSuppressions = definePass({
  name: "validateNoSuppressions",
  run(unit) {
    const { node } = unit.target;
    for (const { comment, start, end } of unit.module.suppressions) {
      if (start >= node.end! || end <= node.start!) continue;
      if (comment.start! >= node.start!) unit.report(lintSuppression, comment, undefined);
      else {
        // A comment above may cover many functions, and each gets a finding of its own.
        const related = [{ span: comment, message: "The comment is here" }];
        unit.report(lintSuppression, headOf(node), undefined, { related });
      }
    }
  },
});
