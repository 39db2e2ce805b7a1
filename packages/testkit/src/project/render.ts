import { toScript } from "../evaluate.js";
import { renderScript, type RenderOptions, type Trace } from "../render.js";
import { MemoryHost, type Files } from "./memory-host.js";

/** Most modules come out of the compiler as they went in, and are run several times. */
const scripts = new Map<string, string>();
const MAX_SCRIPTS = 2000;

function scriptOf(code: string, filename: string): string {
  const key = filename.slice(filename.lastIndexOf(".")) + "\n" + code;
  if (scripts.size > MAX_SCRIPTS) scripts.clear();
  if (!scripts.has(key)) scripts.set(key, toScript(code, filename));
  return scripts.get(key)!;
}

/** One script that loads each module on first use, and exports what the entry does. */
function link(files: Files): string {
  const host = new MemoryHost(files);
  const factories = Object.entries(files).map(([file, code]) => {
    const script = scriptOf(code, file).replace(/\brequire\("(\.[^"]*)"\)/g, (call, specifier) => {
      const target = host.resolve(specifier as string, file);
      return target === null ? call : `__load(${JSON.stringify(target)})`;
    });
    return `${JSON.stringify(file)}(module, exports) {\n${script}\n}`;
  });
  return `
    const __factories = { ${factories.join(",\n")} }, __loaded = {};
    function __load(file) {
      if (!__loaded[file]) __factories[file]((__loaded[file] = { exports: {} }), __loaded[file].exports);
      return __loaded[file].exports;
    }
    module.exports = __load(${JSON.stringify(Object.keys(files)[0])});`;
}

/** As `render`, for modules of which the first exports the `scenario`. Each run loads them anew. */
export function renderProject(files: Files, options: RenderOptions = {}): Promise<Trace> {
  return renderScript(link(files), options);
}
