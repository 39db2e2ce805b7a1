import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Plugin } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));

const common = {
  absWorkingDir: root,
  outdir: `${root}dist`,
  bundle: true,
  format: "iife",
  target: "es2022",
  minify: true,
  logLevel: "warning",
} satisfies BuildOptions;

/**
 * Puts the preview's script and style into its page. To a sandboxed frame every file is from another
 * origin, and browsers hide the errors of such a script behind "Script error.".
 */
const inlineFrame: Plugin = {
  name: "inline-frame",
  setup({ onLoad }) {
    onLoad({ filter: /preview\.html$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        ...common,
        entryPoints: ["src/preview/frame.tsx"],
        // React's production build has numbers in the place of its messages.
        define: { "process.env.NODE_ENV": '"development"' },
        write: false,
      });
      const page = await readFile(path, "utf8");
      const contents = page.replace(/<!-- (frame\.\w+) -->/g, (_comment, name: string) => {
        const tag = name.endsWith(".js") ? "script" : "style";
        return `<${tag}>${outputFiles.find((file) => file.path.endsWith(name))!.text}</${tag}>`;
      });
      return { contents, loader: "copy" };
    });
  },
};

/** The whole site. */
export const site = {
  ...common,
  entryPoints: {
    index: "public/index.html",
    preview: "public/preview.html",
    main: "src/main.tsx",
    worker: "src/compiler/worker.ts",
  },
  loader: { ".html": "copy" },
  plugins: [inlineFrame],
} satisfies BuildOptions;
