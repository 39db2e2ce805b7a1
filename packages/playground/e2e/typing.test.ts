import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  button,
  editor,
  labels,
  open,
  output,
  page,
  source,
  stage,
  tab,
  text,
  type,
} from "./page.js";

test("keeps the last key over a reload", async () => {
  await open({ source: "// a" });
  // With the clock stopped, the pause in typing never comes.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const before = page.url();
  await editor().press("End");
  await page.keyboard.type("bc");
  expect(page.url()).toBe(before);
  await page.reload();
  await source().toBe("// abc");
});

test("keeps the last good address, and the text, of a file too large for a link", async () => {
  await open({ source: "// small" });
  const before = page.url();
  const noise = (_, line) => `// ${createHash("sha512").update(String(line)).digest("base64")}`;
  await editor().press("ControlOrMeta+a");
  await editor().evaluate(
    (content, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    ["// large", ...Array.from({ length: 2500 }, noise)].join("\n"),
  );
  await text(page.getByRole("alert")).toContain("too large for a link");
  expect(page.url()).toBe(before);
  await page.reload();
  await source().toMatch(/^\/\/ large/);
  await text(page.getByRole("alert")).toContain("too large for a link");
  await type("// small again");
  await page.waitForURL((url) => url.href !== before);
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
});

test("takes tags as they are typed", async () => {
  await open({ source: "" });
  await editor().pressSequentially("<p>hi</p>;");
  await source().toBe("<p>hi</p>;");
});

const LABELLED = "const A = () => <b />;\nconst B = ({ tone }) => <i>{tone}</i>;";

test.each([LABELLED, "let a;", "let a;\nlet b;\n"])(
  "takes exactly %j from an input event that replaces all of a text with labels",
  async (replacement) => {
    await open({ source: LABELLED });
    await expect.poll(labels).toContain("tone");
    await type(replacement);
    await page.keyboard.type("!");
    await source().toBe(`${replacement}!`);
  },
);

test("keeps unfinished JSON and the preview's state over a change of tab", async () => {
  await open();
  await page.getByLabel("Example").selectOption("Derived data");
  await tab("Preview");
  await stage("Compiled").getByRole("button").click();
  await tab("Settings");
  await page.getByLabel("Options as JSON").fill('{ "targ');
  await tab("Output");
  await output().toContain("Atlas");
  await tab("Preview");
  await stage("Compiled").getByText("Likes: 1").click();
  await text(stage("Uncompiled").getByRole("button")).toBe("Likes: 2");
  await tab("Settings");
  expect(await page.getByLabel("Options as JSON").inputValue()).toBe('{ "targ');
});

test("undoes the choice of an example, by key or with all files", async () => {
  const files = ["App.jsx", "b.js"].map((name) => ({ name, source: `// my ${name}` }));
  await open({ files, fileIndex: 1 });
  for (const title of ["Derived data", "Broken Rules of React"]) {
    await page.getByLabel("Example").selectOption(title);
  }
  await button("Undo").click();
  await source().toBe("// my b.js");
  await tab("App.jsx");
  await source().toBe("// my App.jsx");
  await page.getByLabel("Example").selectOption("Derived data");
  await editor().press("ControlOrMeta+z");
  await source().toBe("// my App.jsx");
});
