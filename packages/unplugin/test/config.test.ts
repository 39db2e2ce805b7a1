import { describe, expect, test } from "vitest";
import { CARD, cachedIn } from "./cards.js";
import { HOSTS, project, withRollup } from "./hosts.js";

const MAIN = 'export { Card } from "./Card.jsx";';

describe.each(HOSTS)("%s", (_name, build) => {
  test("reads the config that is nearest to each file", async () => {
    const root = project({
      "main.js": `${MAIN}
        export { Card as Kit } from "./kit/Card.jsx";
        export { Card as Old } from "./kit/Old.jsx";`,
      "rote.config.ts": 'export default { compilationMode: "annotation" as const };',
      "kit/rote.config.json": '{ "exclude": ["Old.jsx"] }',
      ...Object.fromEntries(["Card", "kit/Card", "kit/Old"].map((name) => [`${name}.jsx`, CARD])),
    });
    expect(cachedIn((await build(root, {})).code)).toEqual(["Kit"]);
    expect(cachedIn((await build(root, { compilationMode: "infer" })).code)).toEqual([
      "Card",
      "Kit",
    ]);
  });

  test("names a broken config", async () => {
    const root = project({ "main.js": MAIN, "Card.jsx": CARD, "rote.config.json": "{ , }" });
    await expect(build(root, {})).rejects.toThrow("rote.config.json:1: This is not valid JSON");
  });
});

test("the summary counts the problems that `rote check` does", async () => {
  const more = `export async function Page() { return <p />; }
    export function Clock() { return <p>{Date.now()}</p>; }`;
  const root = project({ "main.js": MAIN, "Card.jsx": CARD + more });
  expect((await withRollup(root, {})).log).toContain("to see 1 problem.");
});
