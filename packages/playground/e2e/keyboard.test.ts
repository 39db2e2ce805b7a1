import { expect, test } from "vitest";
import { button, editor, labels, open, page, PHONE, SIDES, source, stage, text } from "./page.js";

const TAG = "function Tag({ tone }) {\n  const style = { tone };\n  return <b style={style} />;\n}";
const tooltip = () => page.getByRole("tooltip");
const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

/** Presses the key until the element has the focus. */
async function tabTo(locator, key = "Tab") {
  await locator.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await locator.evaluate((element) => element.matches(":focus"))) return;
    await press(key);
  }
  throw new Error(`${key} does not reach ${locator}`);
}

test("a tap, a key and the legend open a label's sentence", async () => {
  await open({ source: TAG }, PHONE);
  await text(page.locator(".legend")).toContain("A label lists what makes");
  const chips = editor().locator(".chip");
  await chips.first().tap();
  const [first, last] = [
    await chips.first().getAttribute("title"),
    await chips.last().getAttribute("title"),
  ];
  expect(first).toContain("recomputed on a change of tone");
  await text(tooltip()).toBe(first);
  await button("Next label").tap();
  await text(tooltip()).toBe(last);
  await editor().press("Escape");
  expect(await tooltip().count()).toBe(0);
  await press("ControlOrMeta+Home", "Alt+Enter");
  await text(tooltip()).toBe(first);
  await source().toBe(TAG);
});

test("a phone shows both tabs of an example of two files whole", async () => {
  await open(null, PHONE);
  await page.getByLabel("Example").selectOption("A stable handler, across files");
  await page.getByRole("tab", { name: "Row.tsx" }).tap();
  await button("Delete").waitFor();
  const hidden = (tabs) => tabs.scrollWidth - tabs.clientWidth;
  expect(await page.getByLabel("Files").evaluate(hidden)).toBe(0);
});

test("the keyboard opens the list of diagnostics", async () => {
  await open();
  await page.getByLabel("Example").selectOption("Broken Rules of React");
  await page.locator(".cm-lintRange").first().waitFor();
  await editor().press("ControlOrMeta+Shift+M");
  await text(page.locator(".cm-panel-lint")).toContain("during render");
});

test("arrow keys move between tabs, and between passes", async () => {
  await open();
  const chosen = () => text(page.getByLabel("Views").locator("[aria-selected=true]:focus"));
  await page.getByRole("tab", { name: "Output" }).focus();
  for (const [key, name] of [
    ["ArrowLeft", "Settings"],
    ["ArrowRight", "Output"],
    ["End", "Settings"],
    ["Home", "Output"],
    ["ArrowRight", "Preview"],
    ["ArrowRight", "IR"],
  ]) {
    await press(key);
    await chosen().toBe(name);
  }
  await tabTo(button("lowerFunction"));
  await press("ArrowDown");
  await text(page.locator("[aria-current=true]")).toBe("enterSsa");
});

test("the keyboard alone, at a phone's width, adds a file and runs it", async () => {
  await open({ source: 'export { Count } from "./Count";' }, { viewport: PHONE.viewport });
  await tabTo(button("Add file"));
  await press("Enter");
  await page.keyboard.type("Count.tsx\n");
  await tabTo(editor());
  await page.keyboard.type(`import { useState } from "react";
export function Count() { const [n, set] = useState(0); return <button onClick={() => set(n + 1)}>{n}</button>; }`);
  await expect.poll(labels).toContain("n");
  await tabTo(page.getByRole("tab", { name: "Output" }));
  await press("ArrowRight");
  await tabTo(button("Run this code"));
  await press("Enter");
  await tabTo(stage("Compiled").getByRole("button"));
  await press("Enter", "Space");
  for (const name of SIDES) await text(stage(name).getByRole("button")).toBe("2");
  await tabTo(page.getByRole("tab", { name: "Preview" }), "Shift+Tab");
  await press("ArrowRight", "ArrowRight");
  await tabTo(page.locator(".block").first());
  await text(page.locator(".facts")).toMatch(/^bb0/);
});
