import { expect, test } from "vitest";
import { CLEAN, project } from "./project.js";

const FILES = {
  "Cart.jsx": `import clsx from "clsx";
import { Button } from "kit";
import * as money from "money";
import track from "track";
import { label, round } from "./words";
export function Cart({ sum, tax, items }) {
  const title = label(sum);
  const all = items.map(money.format);
  return <Button className={clsx(title)} onClick={() => track(sum)}>{all}{round(tax)}{gettext(tax)}</Button>;
}`,
  "words.js": `import { format } from "money";
export { round } from "money";
export const label = (sum) => "Sum: " + format(sum);`,
};

test("lists what guards skip on trust, by package and function, commonest first", () => {
  const { rote } = project(FILES);
  const { status, stdout } = rote("check", "--trusted");
  expect(status).toBe(0);
  expect(stdout).toContain(`3  money
  2  format  first at Cart.jsx:7
  1  round  at Cart.jsx:9

1  (globals)
  1  gettext  at Cart.jsx:9

1  kit
  1  <Button>  at Cart.jsx:9

In 2 files, Rote trusts 5 calls and elements`);
  expect(JSON.parse(rote("check", "--trusted", "--json").stdout).packages[0]).toMatchObject({
    source: "money",
    uses: 3,
    functions: [{ name: "format", kind: "function", places: [{ line: 7 }, { line: 8 }] }, {}],
  });
});

test("says so if there is nothing", () => {
  const { stdout } = project({ "a.jsx": CLEAN }).rote("check", "--trusted");
  expect(stdout).toBe("Rote takes nothing on trust in 1 file.\n");
});
