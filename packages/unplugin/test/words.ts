import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { load, renderer } from "./hosts.js";

export const PURE = `export const label = (text) => text;
export function shout() {}`;

/** A cached call of this `label` goes stale. */
export const CHANGING = `export let mark = "";
export const label = (text) => text + mark;
export function shout() { mark = "!"; }`;

export const cardFrom = (specifier) => `import { label } from "${specifier}";
export function Card({ title }) { return <h1>{label(title)}</h1>; }`;

/** The card reaches `label` through a barrel, so no bundler would rebuild it of its own accord. */
export const WORDS = {
  "main.js": 'export { Card } from "./Card.jsx"; export { shout } from "./barrel.js";',
  "Card.jsx": cardFrom("./barrel.js"),
  "barrel.js": 'export * from "./words.js";',
  "words.js": PURE,
};

export const edit = (root, file, text) => writeFileSync(join(root, file), text);

/** What a bundle's card shows when it renders again after `shout`. */
export function shownBy(code) {
  const { Card, shout } = load(code);
  const render = renderer(Card);
  render();
  shout();
  return render().props.children;
}

/** A logger, and the names of the files whose functions it has heard of. */
export function compilations() {
  const files = [];
  const logEvent = (file, { kind }) => kind === "CompileSuccess" && files.push(basename(file));
  return { files, logger: { logEvent } };
}
