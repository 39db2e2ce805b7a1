import type { Files } from "./memory-host.js";
import { packageImportsFor } from "./package-imports.js";

const SCENARIO =
  "export const scenario = { component: App, renders: [{ turn: 0 }, { turn: 1 }, { turn: 2 }] };";

/**
 * A program in which `App` renders three times, with `turn` from 0 to 2. Each module gets the imports
 * of React and the probes that it needs, on its first line, so that line numbers stay as written.
 *
 * @param app The body of `App`, or a module that declares it. It becomes `app.tsx`.
 */
export function smallApp(app: string, others: Files = {}): Files {
  const entry = /\bApp\b/.test(app) ? app : `function App({ turn }) { ${app} }`;
  return Object.fromEntries(
    Object.entries({ "app.tsx": `${entry}\n${SCENARIO}`, ...others }).map(([file, code]) => [
      file,
      packageImportsFor(code).join("") + code,
    ]),
  );
}

/** Two `smallApp`s: one that holds the text of `library`, and one that imports it from `lib.tsx`. */
export function withLibrary(library: string, body: string): Record<"inline" | "imported", Files> {
  const app = `function App({ turn }) { ${body} }`;
  const names = [...library.matchAll(/\bexport \w+ (\w+)/g)].map((match) => match[1]);
  return {
    inline: smallApp(`${library.replaceAll("export ", "")}\n${app}`),
    imported: smallApp(`import { ${names.join(", ")} } from "./lib";\n${app}`, {
      "lib.tsx": library,
    }),
  };
}
