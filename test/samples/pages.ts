import { readFileSync } from "node:fs";

export function read(page: string): string {
  return readFileSync(new URL(`../../${page}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}

/** The page's fenced blocks in one language. */
export function samples(page: string, language: string): string[] {
  const blocks = read(page).matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]!);
}

/** The first such block that holds `text`. */
export function sample(page: string, language: string, text: string): string {
  const found = samples(page, language).find((block) => block.includes(text));
  if (found === undefined) throw new Error(`No ${language} sample in ${page} holds ${text}.`);
  return found;
}

/** The spans of code in each row of the first table that holds `text`, cell by cell. */
export function tableRows(page: string, text: string): string[][][] {
  const table = read(page)
    .split("\n\n")
    .find((part) => part.startsWith("|") && part.includes(text))!;
  const spans = (cell: string): string[] =>
    [...cell.matchAll(/`([^`]+)`/g)].map(([, span]) => span!);
  return table
    .trim()
    .split("\n")
    .slice(2)
    .map((row) => row.split(" | ").map(spans));
}

export function squeezed(code: string): string {
  return code.replace(/\s+/g, "");
}
