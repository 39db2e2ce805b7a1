import { expect, test } from "vitest";
import { project } from "./project.js";

const CARD = `import { label } from "./words";
export function Card({ title }) { return <h1>{label(title)}</h1>; }`;
const PURE = "export const label = (text) => text;";
const CHANGING = `export let mark = "";
export const label = (text) => text + mark;
export function shout() { mark = "!"; }`;

test.each(["compile", "explain"])(
  "%s follows imports, unless the config says not to",
  (command) => {
    const { rote, write } = project({ "Card.jsx": CARD, "words.ts": PURE });
    const run = () => rote(command, "Card.jsx");
    const pure = run();
    write("words.ts", CHANGING);
    expect(run().stdout).not.toBe(pure.stdout);
    write("rote.config.json", '{ "followImports": false, "trustImports": true }');
    const unfollowed = run();
    write("words.ts", PURE);
    expect(run()).toEqual({ ...unfollowed, status: 0, stderr: "" });
  },
);
