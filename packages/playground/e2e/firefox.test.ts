// Puppeteer drives an ordinary Firefox, through WebDriver BiDi.
import { launch } from "puppeteer-core";
import { expect, inject, onTestFinished, test } from "vitest";
import which from "which";
import { writeLink } from "../src/link.js";

const files = [
  {
    name: "App.tsx",
    source: `import { useState } from "react";
import { fail } from "./fail";
export default function App() {
  const [sent, setSent] = useState("nothing");
  function send(event) {
    event.preventDefault();
    setSent(event.target.elements[0].value);
  }
  return <div>
    <form onSubmit={send}><input /></form><p>{sent}</p>
    <button id="fail" onClick={() => fail(sent)}>fail</button>
    <button id="loop" onClick={() => { while (sent) {} }}>loop</button>
  </div>;
}`,
  },
  { name: "fail.ts", source: "export function fail(text: string) {\n  throw new Error(text);\n}" },
];

test("compiles, mirrors, and shows errors in Firefox", async () => {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? which.sync("firefox"),
    defaultViewport: { width: 1200, height: 700 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const texts = (where, selector) =>
    expect.poll(() => where.$$eval(selector, (all) => all.map((one) => one.textContent)));

  await page.goto(`${inject("address")}#${writeLink({ files, tab: "Preview" })}`);
  await texts(page, "[role=status]").toEqual([expect.stringContaining("Compiled: 1 of 1")]);
  await page.locator(".editor .chip").click();
  await texts(page, "[role=tooltip]").toEqual([expect.stringContaining("cached")]);

  await page.locator(".primary").click();
  await texts(page, ".total").toEqual(["1 render", "1 render"]);
  const frames = await Promise.all((await page.$$("iframe")).map((frame) => frame.contentFrame()));
  await frames[1].click("input");
  await page.keyboard.type("hi\n");
  for (const frame of frames) await texts(frame, "p").toEqual(["hi"]);

  await frames[0].click("#fail");
  await frames[0].click("#loop");
  const problems = ["fail.ts:2: Error: hi", expect.stringMatching(/^App.tsx:12: .*A loop ran/)];
  await texts(page, ".side [role=alert]").toEqual([...problems, ...problems]);
});
