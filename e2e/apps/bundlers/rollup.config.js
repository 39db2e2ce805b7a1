import commonjs from "@rollup/plugin-commonjs";
import resolve from "@rollup/plugin-node-resolve";
import replace from "@rollup/plugin-replace";
import pluginTypescript from "@rollup/plugin-typescript";
import rote from "@rote/unplugin/rollup";
import { transform } from "esbuild";

const typescript = {
  name: "typescript",
  transform: (code, id) =>
    id.endsWith(".tsx")
      ? transform(code, { loader: "tsx", jsx: "automatic", sourcemap: true })
      : null,
};

const { TS_JSX: jsx } = process.env;
const tsOptions = { tsconfig: false, include: "src/**", jsx, target: "es2022", noCheck: true };
const plugins = [jsx ? pluginTypescript(tsOptions) : typescript, rote()];

export default {
  jsx: jsx === "preserve" && "react-jsx",
  input: "src/main.js",
  output: { file: "dist/main.js", format: "iife", sourcemap: true },
  plugins: [
    replace({ preventAssignment: true, "process.env.NODE_ENV": '"production"' }),
    resolve(),
    commonjs(),
    ...(process.env.ROTE_FIRST ? plugins.toReversed() : plugins),
  ],
};
