import { transform } from "@rote/babel-adapter";
import { expect, test } from "vitest";

export function diagnose(source, options = {}) {
  return transform(source, { filename: "example.tsx", ...options }).diagnostics;
}

export function textOf(source, { start, end }) {
  return source.slice(start, end);
}

/** Each case is a name, a component's body, and its findings as "code: the text pointed at". */
export function checkBodies(cases, environment = {}, header = "") {
  test.each(cases.map(([name, body, ...findings]) => ({ name, body, findings })))(
    "$name",
    ({ body, findings }) => {
      const source = `${header}\nfunction Component(props) {\n"use memo";\n${body}\n}`;
      const found = diagnose(source, { environment }).map(
        ({ code, span }) => `${code}: ${textOf(source, span)}`,
      );
      expect(found.toSorted()).toEqual(findings.toSorted());
    },
  );
}
