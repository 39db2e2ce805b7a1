import { Op } from "@rote/hir";
import { instructionAt, runPasses, sourceOf } from "@rote/testkit";

const HEADER = `import { useCallback, useEffect, useMemo, useRef, useState } from "react";
  let turns = 0; const turn = () => turns++; const LIMIT = [1];`;

/** Runs the passes through `last` on a hook of `a` and `b`, with ways between its text and its IR. */
export function analyse(body, last) {
  const source = `${HEADER} function useIt(a, b) { ${body} }`;
  const unit = runPasses(source, last);
  return {
    unit,
    at: (text) => instructionAt(unit, source, text),
    textOf: (instruction) => sourceOf(source, instruction),
    result: unit.get("hir").instructions.findLast(({ op }) => op === Op.Return)?.operands[0],
  };
}
