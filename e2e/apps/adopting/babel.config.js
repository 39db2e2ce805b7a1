// With no `cacheKey`, as a team that has not read about caches would write it.
module.exports = {
  plugins: ["module:rote-compiler"],
  presets: [
    ["@babel/preset-env", { targets: { node: "current" } }],
    ["@babel/preset-react", { runtime: "automatic" }],
  ],
};
