// The playground in Chromium, for the test file that imports this.
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import which from "which";
import { writeLink } from "../src/link.js";

export const address = inject("address");
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const SIDES = ["Uncompiled", "Compiled"];
export let page;
let browser, pageErrors;

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? which.sync("chromium"),
  });
});

afterEach(async () => {
  await page.close();
  expect(pageErrors).toEqual([]);
});

afterAll(() => browser?.close());

/** A `source` stands for the only file. */
export function linkTo({ source, ...state }) {
  return writeLink({ files: [{ name: "App.tsx", source }], ...state });
}

export async function open(state, options) {
  page = await browser.newPage({ viewport: { width: 1200, height: 700 }, ...options });
  page.setDefaultTimeout(20_000);
  pageErrors = [];
  // Those of the page itself: the code in the preview may throw.
  await page.exposeFunction("noteError", (message) => pageErrors.push(message));
  await page.addInitScript(`if (window === top) onerror = (message) => void noteError(message)`);
  await page.goto(
    state ? `${address}#${typeof state === "string" ? state : linkTo(state)}` : address,
  );
  await page.getByRole("status").waitFor();
}

export const editor = () => page.getByLabel("Source", { exact: true });
export const button = (name) => page.getByRole("button", { name, exact: true });
export const tab = (name) => page.getByRole("tab", { name }).click();
export const side = (name) => page.getByRole("region", { name, exact: true });
export const stage = (name) => side(name).frameLocator("iframe");
export const text = (locator) => expect.poll(() => locator.innerText());
export const output = () => text(page.getByRole("tabpanel"));
export const run = () => button("Run this code").click();
export const labels = () =>
  page.locator(".editor .chip").evaluateAll((chips) => chips.map(({ dataset }) => dataset.label));
export const source = () =>
  expect.poll(async () => (await editor().locator(".cm-line").allTextContents()).join("\n"));
export const problems = (name) => side(name).getByRole("alert").allInnerTexts();

export async function type(source) {
  await editor().press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Runs a component with this body, which starts on line 3. */
export async function preview(body, options) {
  const source = `import { memo, useEffect, useRef, useState } from "react"; import { createPortal } from "react-dom";
export default function App() {
${body}
}`;
  await open({ source, tab: "Preview" }, options);
  await run();
}
