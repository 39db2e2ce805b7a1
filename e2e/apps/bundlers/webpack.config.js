import rote, { cacheKey } from "@rote/babel-adapter";
import rotePlugin from "@rote/unplugin/webpack";
import options from "./rote-options.cjs";

const presets = [["@babel/preset-react", { runtime: "automatic" }], "@babel/preset-typescript"];

function config(name, babel, more) {
  const rules = [{ test: /\.tsx$/, loader: "babel-loader", options: { presets, ...babel } }];
  const optimization = { minimize: false };
  return {
    name,
    mode: "production",
    entry: "./src/main.js",
    module: { rules },
    optimization,
    ...more,
  };
}

function withTsLoader(name, transpileOnly) {
  const rules = [{ test: /\.tsx$/, loader: "ts-loader", options: { transpileOnly } }];
  return config(name, {}, { module: { rules }, plugins: [rotePlugin(options)] });
}

export default [
  withTsLoader("ts-loader-checks", false),
  withTsLoader("ts-loader-transpiles", true),
  config("plugin", {}, { plugins: [rotePlugin(options)], cache: { type: "filesystem" } }),
  config("babel-loader", { plugins: [[rote, options, cacheKey(options)]], cacheDirectory: true }),
];
