import { Project, transform } from "@rote/compiler";
import { expect, test } from "vitest";
import { assertFresh, MemoryHost, smallApp } from "../src/project/index.js";

const CLOCK = "() => <b>{Date.now()}</b>";
const STILL = "() => <b>still</b>";

/** Why the values of a component that renders `<Page />` are not cached. */
function reasonsFor(declaration, page, wrappers = "") {
  const app = `import * as React from "react"; import dynamic from "next/dynamic";
    import { retrying, lazy } from "./wrappers";
    const Page = ${declaration};
    function App() { React.useId(); return <Page />; }`;
  const host = new MemoryHost({
    "app.tsx": app,
    "page.tsx": `export default ${page}; export const Named = ${page};`,
    "named.tsx": `export default ${STILL}; export const Named = ${page};`,
    "wrappers.tsx": `import * as React from "react";
      export const retrying = (load) => React.lazy(() => load().catch(load)); ${wrappers}`,
  });
  const options = { filename: "app.tsx", explain: true, project: new Project(host) };
  const { functions } = transform(app, { ...options, trustImports: true });
  return functions.flatMap(({ values }) => values.flatMap(({ reason }) => reason ?? []));
}

test.each([
  'React.lazy(() => import("./page"))',
  'dynamic(() => import("./page"), { ssr: false })',
  'retrying(() => import("./page"))',
  'React.lazy(async function () { return await import("./page"); })',
  'React.lazy(() => import("./page").catch(report))',
  'React.lazy(() => import("./named").then((m) => ({ default: m.Named })))',
  'dynamic(() => import("./named").then(({ Named }) => Named))',
  'React.lazy(() => import("./named").then(({ Named: Other }) => ({ default: Other })))',
  'React.lazy(() => import("./page").then((loaded) => loaded))',
  'React.lazy(() => import("./named").then(() => import("./page")))',
])("%s is cached unless the page shows the clock", (declaration) => {
  expect(reasonsFor(declaration, STILL)).toEqual([]);
  expect(reasonsFor(declaration, CLOCK)).toContainEqual(expect.stringMatching(/impure call/));
});

test("a wrapper's name does not hide what it shows itself", () => {
  const wrapper = `export function lazy(load) {
    const Loaded = React.lazy(load);
    return () => <><i>{Date.now()}</i><Loaded /></>;
  }`;
  expect(reasonsFor('lazy(() => import("./page"))', STILL, wrapper)).toContainEqual(
    expect.stringMatching(/impure call.* at wrappers\.tsx/),
  );
});

test("a lazy child that shows outer state renders with its parent", async () => {
  const app = `import { lazy, Suspense } from "react"; import { bump } from "./page";
    const retrying = (load) => lazy(() => load().catch(load));
    const Page = retrying(() => import("./page").then((m) => ({ default: m.Count })));
    function App() { useId(); return <Suspense><button onClick={() => bump()} /><Page /></Suspense>; }`;
  const page = `let n = 0; export const bump = () => { n++; };
    export const Count = () => <output>{n}</output>;`;
  await assertFresh(smallApp(app, { "page.tsx": page }));
});
