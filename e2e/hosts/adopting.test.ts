// Goes the way of docs/adopting.md, with a package that keeps its locale to itself.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { App, packed } from "../support/app.js";
import { openPage } from "../support/shop.js";

const app = new App("adopting", "adopting");
beforeAll(() => app.install(packed("rote-compiler")));

/** Adds a file until the test ends. */
function add(path, text) {
  app.write(path, text);
  onTestFinished(() => rmSync(join(app.root, path)));
}

const failureOf = (line) =>
  app.run(line).then(
    (output) => expect.fail(`\`${line}\` passes:\n${output}`),
    (error) => error.message,
  );

/** 500 components in 10 files, of which one is stale. */
function addParts() {
  const files = Array.from({ length: 10 }, (_, file) => {
    const parts = Array.from({ length: 50 }, (_, index) => {
      const shown = file === 6 && index === 37 ? "formatPrice(cents)" : "total([cents])";
      return `export function Part${file}_${index}({ cents }) { return <p>{${shown}}</p>; }`;
    });
    add(`src/parts${file}.jsx`, `import { formatPrice, total } from "money";\n${parts.join("\n")}`);
    return `parts${file}`;
  });
  add(
    "src/parts.test.jsx",
    `import { render } from "@testing-library/react";
    import { setLocale } from "money";
    ${files.map((name) => `import * as ${name} from "./${name}.jsx";`).join("\n")}
    const all = () => [${files}].flatMap(Object.values).map((Part, key) => <Part key={key} cents={150} />);
    test("follows the locale", () => {
      const { container, rerender } = render(all());
      setLocale("de-DE");
      rerender(all());
      expect(container.textContent).toContain("1,50");
    });`,
  );
}

describe.each(["vitest run", "jest"])("with `%s`", (line) => {
  const command = `node_modules/.bin/${line}`;

  test("a failing suite is mended by what `rote verify` prints", async () => {
    // This also fills the runner's cache.
    expect(await failureOf(line)).toContain("1.5012.00Total: 13.50");
    const report = await failureOf(`rote verify -- ${command}`);
    expect(report).toContain('Rote trusted `formatPrice` from "money" to give');
    expect(report).toContain("src/Cart.jsx:6:15, in Price: formatPrice(cents)");
    expect(report).toContain("in Cart: totalLabel(total(prices))");
    expect(report).not.toContain("The command itself failed");
    expect(await failureOf(line), "which leaves no trace").toContain("1.5012.00Total: 13.50");

    const [, file, config] = /save this as (\S+):\n\n(\{$.*?^\})$/ms.exec(report);
    expect(config).not.toContain("total");
    add(file, config);
    await app.run(line);
    expect(await app.run(`rote verify -- ${command}`)).toContain("No stale value");
  });

  test("`rote bisect` finds one function among 500", async () => {
    addParts();
    await failureOf(`${line} parts`);
    const output = await app.run(`rote bisect -- ${command} parts`);
    expect(output).toContain("of 500 functions");
    expect(output.match(/^\w+ \(component/gm)).toEqual(["Part6_37 (component"]);
    expect(output.match(/^Run \d+/gm).length).toBeLessThanOrEqual(12);
  });
});

describe("in Vite's dev server", () => {
  test("a finding reaches the terminal", async () => {
    let terminal = "";
    const url = await app.serve("vite --host 127.0.0.1", { ROTE_VERIFY: "1" }, (text) => {
      terminal += text;
    });
    const page = await openPage(url, /^Rote would show a stale value/);
    await page.getByText("Deutsch").click();
    await page.getByText("Total: 13,50").waitFor();
    await vi.waitFor(() => expect(terminal).toMatch(/Cart.jsx:6:15.*\n.*"1.50"\n.*"1,50"/), 10_000);
    expect(await page.locator("rote-profile").count()).toBe(0);
  });

  test("the panel ranks the misses, exports them and starts again", async () => {
    add("rote.config.json", '{ "profile": true }');
    const page = await openPage(await app.serve("vite --host 127.0.0.1"));
    await page.getByText("Rote: 0 misses").click();
    await page.getByText("Deutsch").click();
    const row = page.getByRole("row", { name: /in Head, Cart.jsx:10/ });
    expect(await row.getByRole("cell").last().innerText()).toBe(
      "`columns`, new in each render at Cart.jsx:15",
    );
    // The source's text stays text.
    await page.getByRole("cell", { name: '["<b>Prices</b>", language]' }).first().waitFor();

    const download = page.waitForEvent("download");
    await page.getByText("Export JSON").click();
    const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(exported).toEqual(await page.evaluate("roteProfile()"));
    expect(exported.guards[0].misses).toBe(1);

    await page.getByText("Reset").click();
    await page.getByText("Rote: 0 misses").waitFor();
  });
});
