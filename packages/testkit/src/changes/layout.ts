import type { Files } from "../project/index.js";
import { packageImportsFor } from "../project/package-imports.js";
import type { Dice } from "../random/dice.js";
import { expand, NAME, nameOf, namesIn, type Sketch } from "./sketch.js";

const ENTRY = "app";
const SCENARIO = "export const scenario = { component: $Root, renders: [{}, {}] };";

const ROUTES = ["direct", "barrel", "star", "namespace", "barrel namespace", "default"] as const;

/** One import: its statement, what the importer then calls the name, and a barrel's text if any. */
function importOf(name: string, home: string, id: string, dice: Dice): [string, string, string?] {
  const [direct, barrel] = [`from "./${home}";`, `from "./${id}";`];
  switch (dice.pick(ROUTES)) {
    case "direct":
      return [`import { ${name} } ${direct}`, name];
    case "barrel":
      return [
        `import { other as ${name} } ${barrel}`,
        name,
        `export { ${name} as other } ${direct}`,
      ];
    case "star":
      return [`import { ${name} } ${barrel}`, name, `export * ${direct}`];
    case "namespace":
      return [`import * as ${id} ${direct}`, `${id}.${name}`];
    case "barrel namespace":
      return [`import { ${id} } ${barrel}`, `${id}.${name}`, `export * as ${id} ${direct}`];
    case "default":
      return [`import ${name} ${barrel}`, name, `export { ${name} as default } ${direct}`];
  }
}

/** @param homes The module of each declaration, by the name that it declares. */
function print(declarations: string[], homes: ReadonlyMap<string, string>, dice: Dice): Files {
  const modules = [...new Set([ENTRY, ...homes.values()])];
  const texts = new Map<string, string>(modules.map((module) => [module, ""]));
  const exported = new Map<string, Set<string>>(modules.map((module) => [module, new Set()]));
  const defaults = new Map<string, string>();
  let imports = 0;
  for (const module of modules) {
    const own = declarations.filter((text) => homes.get(nameOf(text)) === module);
    const body = [...own, ...(module === ENTRY ? [SCENARIO] : [])].join("\n");
    const lines = packageImportsFor(body);
    const locals = new Map<string, string>();
    for (const name of namesIn(body)) {
      const home = homes.get(name) ?? module;
      if (home === module) continue;
      if ((defaults.get(home) ?? name) === name && dice.chance(20)) {
        defaults.set(home, name);
        lines.push(`import ${name} from "./${home}";`);
        continue;
      }
      const id = `via${imports++}`;
      const [statement, local, barrel] = importOf(name, home, id, dice);
      exported.get(home)!.add(name);
      lines.push(statement);
      locals.set(name, local);
      if (barrel !== undefined) texts.set(id, barrel);
    }
    texts.set(
      module,
      [...lines, body.replace(NAME, (name) => locals.get(name) ?? name)].join("\n"),
    );
  }
  return Object.fromEntries(
    [...texts].map(([module, text]) => {
      const names = [...(exported.get(module) ?? [])];
      if (names.length > 0) text += `\nexport { ${names.join(", ")} };`;
      if (defaults.has(module)) text += `\nexport { ${defaults.get(module)} as default };`;
      return [`${module}.tsx`, text.replace(NAME, (name) => name.slice(1))];
    }),
  );
}

export function inOneModule(sketch: Sketch, dice: Dice): Files {
  const declarations = expand(sketch);
  return print(declarations, new Map(declarations.map((text) => [nameOf(text), ENTRY])), dice);
}

/** Deals the declarations out to several modules, which may import each other in a cycle. */
export function inManyModules(sketch: Sketch, dice: Dice): Files {
  const declarations = expand(sketch);
  const homes = new Map(
    declarations.map((text) => [nameOf(text), dice.pick([ENTRY, "first", "second", "third"])]),
  );
  const { variable } = sketch;
  const declaration = declarations.find((text) => nameOf(text) === variable);
  if (variable === null || declaration === undefined) return print(declarations, homes, dice);

  // In a cycle, only a module that imports nothing is sure to have run before the variable is made.
  for (const name of namesIn(declaration).slice(1))
    if (homes.has(name) && homes.get(name) !== homes.get(variable)) homes.set(name, "maker");
  // No module can assign what it imports.
  const assignment = new RegExp(`\\${variable} ?\\+[+=]`);
  for (const text of declarations)
    if (assignment.test(text)) homes.set(nameOf(text), homes.get(variable)!);
  return print(declarations, homes, dice);
}
