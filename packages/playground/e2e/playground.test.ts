import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { examples } from "../src/examples.js";
import {
  address,
  editor,
  labels,
  linkTo,
  open,
  output,
  page,
  PHONE,
  run,
  side,
  source,
  stage,
  tab,
  text,
  type,
} from "./page.js";

test("compiles as one types, and shades each value with its dependencies", async () => {
  await open();
  await type(
    "function Tag({ tone }) {\n  const style = { tone };\n  return <b style={style} />;\n}",
  );
  await output().toMatch(/@rote\/runtime[^]*function Tag/);
  await expect.poll(labels).toContain("tone");
  expect(await editor().locator(".value.cached").first().innerText()).toContain("{ tone }");
});

test("shows a syntax error and a broken rule in place", async () => {
  await open({ source: "const a = ;" });
  await output().toContain("App.tsx:1:11");
  await text(page.locator(".cm-lintRange-error")).toBe(";");
  await page.getByLabel("Example").selectOption("Broken Rules of React");
  await text(page.getByLabel("Problems")).toContain("previous.current");
  await page.locator(".cm-lintRange", { hasText: "current" }).first().hover();
  await text(page.locator(".cm-tooltip-lint")).toContain("during render");
});

test("shows the IR after a pass as a diff, and draws the graph", async () => {
  await open({ files: examples[3].files, tab: "IR" });
  await page.getByLabel("Function").selectOption("Positives");
  await page.getByRole("button", { name: "findDominators" }).click();
  await text(page.locator(".cm-line.added").first()).toContain("dominated by");
  await tab("Graph");
  await page.locator(".jump.back").first().waitFor({ state: "attached" });
  expect(await page.locator(".block").count()).toBeGreaterThan(5);
});

test("switches options and passes, and keeps all of it in the URL", async () => {
  await open({
    source: "export const A = ({ é }) => { const n = 2; return <b>{é}{n * 21} 🙂</b>; };",
    tab: "Settings",
  });
  await page.getByLabel("sharedRuntime").uncheck();
  await page.getByLabel("foldConstants").uncheck();
  const before = page.url();
  await tab("Output");
  await output().toMatch(/react\/compiler-runtime[^]*n \* 21/);
  await page.waitForURL((url) => url.href !== before);
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.reload();
  await output().toMatch(/react\/compiler-runtime[^]*n \* 21} 🙂/);
  await tab("Settings");
  await page.getByLabel("Options as JSON").fill('{ "target": "16" }');
  await text(page.getByRole("status")).toContain("target");
});

test("says that a link is damaged", async () => {
  await open("not-a-state");
  await text(page.getByRole("alert")).toContain("damaged");
  await source().toContain("Basket");
});

test("runs a link's code only when asked, and keeps it from the page", async () => {
  const source = `export default function A() {
    try { return <p>{parent.document.title}</p>; } catch (error) { return <p>{error.name}</p>; }
  }`;
  await open();
  await page.goto(`${address}#${linkTo({ source, tab: "Preview" })}`);
  await output().toContain("came from a link");
  expect(await page.locator("iframe").count()).toBe(0);
  await run();
  await text(stage("Uncompiled").locator("p")).toBe("SecurityError");
});

test("names an import that the preview lacks", async () => {
  await open({
    source: 'import x from "left-pad"; export default () => <b>{x}</b>;',
    tab: "Preview",
  });
  await run();
  await text(side("Compiled").getByRole("alert")).toContain('cannot import "left-pad"');
});

test("takes typing in a file of 1,000 lines", async () => {
  const component = (i) => `function C${i}({ a }) {\n  const b = [a];\n  return <i b={b} />;\n}\n`;
  await open({ source: Array.from({ length: 250 }, (_, i) => component(i)).join("") });
  await editor().press("ControlOrMeta+End");
  await page.keyboard.type("const Z = () => <br />;");
  await text(page.getByRole("status")).toContain("Compiled: 251 of 251");
});

test.each([
  ["light", { colorScheme: "light" }],
  ["dark", { colorScheme: "dark" }],
  ["phone", PHONE],
])("fits the screen: %s", async (name, options) => {
  const folder = process.env.SCREENSHOTS;
  if (folder) mkdirSync(folder, { recursive: true });
  await open(null, options);
  const steps = {
    Output: () => output().toContain("function Basket"),
    Preview: async () => {
      for (const row of [0, 4, 1]) await stage("Compiled").getByRole("button").nth(row).click();
    },
    IR: async () => {
      await page.getByRole("button", { name: "inferTypes" }).click();
      await page.locator(".added").first().waitFor();
    },
    Graph: async () => {
      await page.getByLabel("Example").selectOption(examples[3].title);
      await page.getByLabel("Function").selectOption("Positives");
      await output().toContain("Positives, component");
    },
    Settings: async () => {
      await page.getByLabel("Example").selectOption("Broken Rules of React");
      await text(page.getByLabel("Problems")).toContain("App.tsx:8");
    },
  };
  for (const [title, step] of Object.entries(steps)) {
    await tab(title);
    await step();
    expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBe(0);
    if (folder) await page.screenshot({ path: `${folder}/${name}-${title}.png`, fullPage: true });
  }
});
