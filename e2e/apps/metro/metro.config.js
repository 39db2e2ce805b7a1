const { cacheKey } = require("rote-compiler");

module.exports = {
  cacheVersion: cacheKey(require("./rote-options.cjs")),
  cacheStores: ({ FileStore }) => [new FileStore({ root: `${__dirname}/.cache` })],
  transformer: { babelTransformerPath: require.resolve("@react-native/metro-babel-transformer") },
  resolver: { useWatchman: false },
};
