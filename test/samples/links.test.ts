// Each relative link in the docs and the READMEs leads to a file, and to a heading in it.
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { read } from "./pages.js";

const inRoot = (path: string): URL => new URL(`../../${path}`, import.meta.url);

const PAGES = [
  ...readdirSync(inRoot("docs")).map((name) => `docs/${name}`),
  ...readdirSync(inRoot("packages")).map((name) => `packages/${name}/README.md`),
  "README.md",
  "e2e/README.md",
  "examples/README.md",
].filter((page) => page.endsWith(".md"));

function proseOf(page: string): string {
  return read(page).replace(/^```.*?^```/gms, "");
}

/** Those that GitHub gives the headings, and those that are written as HTML. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)|<a id="(.*?)">/gm)].map(
    ([, heading, id]) =>
      id ??
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return existsSync(inRoot(target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(PAGES)("the links in %s", (page) => {
  const withoutCode = proseOf(page).replace(/`[^`]*`/g, "");
  const links = [...withoutCode.matchAll(/\]\((?!https?:)(.*?)\)/g)].map(([, link]) => link!);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
