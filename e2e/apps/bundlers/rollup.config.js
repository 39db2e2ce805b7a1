import commonjs from "@rollup/plugin-commonjs";
import resolve from "@rollup/plugin-node-resolve";
import replace from "@rollup/plugin-replace";
import rote from "@rote/unplugin/rollup";
import esbuild from "rollup-plugin-esbuild";

export default {
  input: "src/main.js",
  output: { file: "dist/main.js", format: "iife", sourcemap: true },
  plugins: [
    replace({ preventAssignment: true, "process.env.NODE_ENV": '"production"' }),
    resolve(),
    commonjs(),
    esbuild({ jsx: "automatic" }),
    rote(),
  ],
};
