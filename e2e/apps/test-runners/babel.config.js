const { cacheKey } = require("@rote/babel-adapter");
const options = require("./rote-options.cjs");

module.exports = {
  plugins: [["module:@rote/babel-adapter", options, cacheKey(options)]],
  presets: [
    ["@babel/preset-env", { targets: { node: "current" } }],
    ["@babel/preset-react", { runtime: "automatic" }],
    "@babel/preset-typescript",
  ],
};
