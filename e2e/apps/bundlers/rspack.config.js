import rote from "@rote/unplugin/rspack";
import options from "./rote-options.cjs";

const jsc = {
  parser: { syntax: "typescript", tsx: true },
  transform: { react: { runtime: "automatic" } },
};

export default {
  mode: "production",
  entry: "./src/main.js",
  module: { rules: [{ test: /\.tsx$/, loader: "builtin:swc-loader", options: { jsc } }] },
  plugins: [rote(options)],
  cache: { type: "persistent" },
};
