// Type-checked from CommonJS and from an ES module.
import type { Configuration } from "webpack";
import { defaultPipeline, definePass, transform, type PluginOptions } from "rote-compiler";
import esbuild from "rote-compiler/esbuild";
import { Op } from "rote-compiler/hir";
import webpack from "rote-compiler/webpack";
import type { BuildOptions } from "esbuild";

const countCalls = definePass({
  name: "countCalls",
  requires: ["hir"],
  run: (unit) => console.log(unit.get("hir").instructions.filter(({ op }) => op === Op.Call)),
});
const options: PluginOptions = { pipeline: defaultPipeline.insertAfter("enterSsa", countCalls) };

export const code: string = transform("", options).code;
export const forWebpack: Configuration = { plugins: [webpack({ ...options, include: "src/**" })] };
export const forEsbuild: BuildOptions = { plugins: [esbuild()] };

// @ts-expect-error: a target is a string
webpack({ target: 19 });
