import { expect, test } from "vitest";
import { MAX_FILES } from "../src/files.js";
import released from "../test/links-1.0.json";
import {
  button,
  editor,
  open,
  output,
  page,
  problems,
  run,
  side,
  SIDES,
  source,
  stage,
  tab,
  text,
  type,
} from "./page.js";

const names = () => page.getByLabel("Files").getByRole("tab").allInnerTexts();

async function giveName(name) {
  await page.getByLabel("File name").fill(name);
  await page.keyboard.press("Enter");
}

test("adds, renames and deletes files, and keeps them in the link", async () => {
  await open({ source: 'import { Row } from "./Row";\nexport default () => <Row />;' });
  await button("Add file").click();
  await giveName("App.tsx");
  await text(page.locator("form")).toContain("already a file App.tsx");
  await giveName("Rwo.tsx");
  await type("export const Row = () => <b>row</b>;");
  await button("Rename").click();
  await giveName("Row.jsx");
  await button("Delete").click();
  expect(await names()).toEqual(["App.tsx"]);
  await button("Undo").click();
  await button("Copy link").click();

  const link = new URL(page.url()).hash.slice(1);
  await page.close();
  await open(link);
  expect(await names()).toEqual(["App.tsx", "Row.jsx"]);
  await output().toContain("<b>row</b>");
  await tab("Preview");
  await run();
  for (const name of SIDES) await text(stage(name).locator("b")).toBe("row");
});

test("gives a new file nothing of a deleted one", async () => {
  const files = ["App.tsx", "b.ts"].map((name) => ({ name, source: `// ${name}` }));
  await open({ files, fileIndex: 1 });
  await button("Rename").click();
  await button("Delete").click();
  expect(await page.getByLabel("File name").count()).toBe(0);
  await button("Add file").click();
  await page.keyboard.press("Enter");
  expect(await names()).toEqual(["App.tsx", "File2.tsx"]);
  await editor().press("ControlOrMeta+z");
  await page.keyboard.type("new");
  await source().toBe("new");
});

test("adds no file past the limit, when a deleted one comes back first", async () => {
  const files = Array.from({ length: MAX_FILES }, (_, n) => ({ name: `f${n}.ts`, source: "" }));
  await open({ files, fileIndex: 1 });
  for (const name of ["Delete", "Add file", "Undo"]) await button(name).click();
  expect(await page.getByLabel("File name").count()).toBe(0);
  await button("Add file").click();
  await text(page.getByRole("alert")).toContain(`up to ${MAX_FILES} files`);
});

test("gives each file its own undo history, and leads to a problem in another", async () => {
  await open({
    files: [
      { name: "App.tsx", source: "// a" },
      { name: "b.ts", source: "// b" },
    ],
  });
  await tab("b.ts");
  await type("let b = ;");
  await tab("App.tsx");
  await editor().press("ControlOrMeta+z");
  await source().toBe("// a");
  await page.getByLabel("Problems").getByText("b.ts:1").click();
  await source().toBe("let b = ;");
  await page.keyboard.press("ControlOrMeta+z");
  await source().toBe("// b");
});

test("renders only the changed row in the example of a handler passed to another file", async () => {
  await open({ source: "", tab: "Preview" });
  await page.getByLabel("Example").selectOption("A stable handler, across files");
  for (const chore of ["Dust", "Mop", "Dust"]) await stage("Compiled").getByText(chore).click();
  for (const name of SIDES) {
    await text(stage(name).locator("label:has(:checked)").first()).toBe("Mop");
    expect(await problems(name)).toEqual([]);
  }
  // Five at first, and then five or one for each click.
  const rows = (name) => text(side(name).getByRole("row", { name: /^Row/ }).getByRole("cell"));
  await rows("Uncompiled").toBe("20");
  await rows("Compiled").toBe("8");
});

test("finds an imported helper to be impure, until it is mended", async () => {
  const sentence = (call) =>
    expect.poll(() => editor().locator(".value", { hasText: call }).first().getAttribute("title"));
  await open({ source: "", tab: "Preview" });
  await page.getByLabel("Example").selectOption("An impure helper, across files");
  await sentence("shout(name)").toContain("is cached");
  await sentence("ticket(name)").toContain("is not cached");
  await stage("Compiled").getByRole("button").click();
  for (const name of SIDES) await text(stage(name).locator("p").last()).toBe("Ada has ticket 2");
  await tab("helpers.ts");
  await type("export const shout = (a) => [a], ticket = (a) => [a];");
  await tab("App.tsx");
  await sentence("ticket(name)").toContain("is cached");
});

test("opens a link of release 1.0 to an example, and runs it at once", async () => {
  await open(released.example);
  await text(stage("Compiled").getByRole("button")).toBe("Likes: 0");
});

test("opens a link of release 1.0 with its file, settings and view", async () => {
  await open(released.settings);
  expect(await names()).toEqual(["App.jsx"]);
  await text(page.locator("[aria-current=true]")).toBe("inferTypes");
  await text(page.getByLabel("IR after the pass")).toContain("Café");
  await tab("Output");
  await output().toMatch(/react-compiler-runtime[^]*n \* 21/);
  await tab("Preview");
  await run();
  await text(stage("Compiled").locator("b")).toBe("é🙂 42");
});
