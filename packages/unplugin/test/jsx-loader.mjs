import { transformSync } from "esbuild";

/** Compiles JSX for webpack, and carries on the map of the loader before it. */
export default function loader(source, map) {
  const comment = map
    ? `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString("base64")}`
    : "";
  const result = transformSync(source + comment, {
    loader: "jsx",
    jsx: "automatic",
    sourcemap: true,
    sourcefile: this.resourcePath,
  });
  this.callback(null, result.code, JSON.parse(result.map));
}
