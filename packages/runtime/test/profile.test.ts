import { expect, test } from "vitest";
import { mount } from "./inspected.js";

const SOURCE = `import { useRef } from "react";
function Grid({ columns, rows, page }) {
  const shown = rows.slice(page);
  return <table data-rows={shown}><thead title={columns.join()} /></table>;
}
export function App({ rows, page }) {
  const width = useRef(9);
  const columns = ["name", width.current];
  return <Grid columns={columns} rows={rows} page={page} />;
}`;

test.each([{}, { sharedRuntime: true }, { verify: true }])(
  "guards are ranked by misses, with each input and where it was made (%j)",
  async (options) => {
    const { show, errors } = mount(SOURCE, { profile: true, ...options });
    const rows = [1, 2];
    for (const page of [0, 0, 0, 1]) await show({ rows, page });
    const { guards } = JSON.parse(JSON.stringify(roteProfile()));
    expect(guards.map(({ misses }) => misses)).toEqual(
      guards
        .map(({ misses }) => misses)
        .sort()
        .reverse(),
    );
    expect(guards.find(({ code }) => code.startsWith("<thead"))).toEqual({
      ...{
        file: "App.jsx",
        line: 4,
        column: 35,
        function: "Grid",
        code: "<thead title={columns.join()} />",
      },
      ...{ hits: 0, misses: 3 },
      inputs: [
        {
          name: "columns",
          changes: 3,
          from: { file: "App.jsx", line: 8, column: 19 },
          text: "`columns`, new in each render at App.jsx:8",
        },
      ],
    });
    expect(guards.at(-1)).toMatchObject({
      code: "rows.slice(page)",
      hits: 2,
      misses: 1,
      inputs: [{ text: "`page`, changed in 1 of 3 renders at App.jsx:2" }],
    });
    expect(errors).toEqual([]);
  },
);

test("a hit is still skipped, and a function keeps its name", async () => {
  const source = `import { format, Show } from "kit";
    export function App({ n }) { const save = () => n; return <Show text={format(n)} save={save} />; }`;
  let calls = 0;
  const kit = { format: () => ++calls, Show: ({ text, save }) => `${text} ${save.name}` };
  const { show } = mount(source, { profile: true }, { kit });
  for (const n of [1, 1, 1]) expect(await show({ n })).toBe("1 save");
});
