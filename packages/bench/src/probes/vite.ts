// Builds the current folder, or updates one of its files in a dev server, and prints the milliseconds.
import { appendFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import type * as Vite from "vite";
import { importPeer, requireOwn } from "../places.js";
import { median } from "../sampling.js";

interface ReactPlugin {
  default(options?: { compiler: boolean }): Vite.PluginOption;
  reactCompilerPreset(): object;
}

interface BabelPlugin {
  default(options: { presets: object[] }): Vite.PluginOption;
}

const WARM_UP = 3;
const UPDATES = 7;

const [route, updatedFile] = process.argv.slice(2);
const vite = await importPeer<typeof Vite>("vite");
const { default: react, reactCompilerPreset } =
  await importPeer<ReactPlugin>("@vitejs/plugin-react");

const ROUTES = {
  Uncompiled: (): Vite.PluginOption[] => [react()],
  oxc: (): Vite.PluginOption[] => [react({ compiler: true })],
  Rote: (): Vite.PluginOption[] => [requireOwn("@rote/unplugin/vite")({ summary: false }), react()],
  async "Babel peer"(): Promise<Vite.PluginOption[]> {
    const { default: babel } = await importPeer<BabelPlugin>("@rolldown/plugin-babel");
    return [react(), babel({ presets: [reactCompilerPreset()] })];
  },
};

export type Route = keyof typeof ROUTES;

const config: Vite.InlineConfig = {
  configFile: false,
  logLevel: "silent",
  plugins: await ROUTES[route as Route](),
};

/** Every file is an entry, and what they import is left out, as it is not installed. */
async function timeBuild(): Promise<number> {
  const input = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes("."))
    .map((file) => resolve("src", file));
  const external = (id: string, importer?: string): boolean =>
    importer !== undefined && !id.endsWith("/runtime.js");
  const rolldownOptions = { input, external, preserveEntrySignatures: "strict" as const };
  await vite.build({ ...config, build: { write: false, rolldownOptions } });
  return performance.now();
}

async function timeUpdate(file: string): Promise<number> {
  const server = await vite.createServer({
    ...config,
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const { client } = server.environments;
  const times: number[] = [];
  while (times.length < WARM_UP + UPDATES) {
    appendFileSync(file, `// ${process.pid} ${times.length}\n`);
    const start = performance.now();
    client.moduleGraph.onFileChange(resolve(file));
    await client.transformRequest(`/${file}`);
    times.push(performance.now() - start);
  }
  await server.close();
  return median(times.slice(WARM_UP));
}

console.log(await (updatedFile === undefined ? timeBuild() : timeUpdate(updatedFile)));
