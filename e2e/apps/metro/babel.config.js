module.exports = {
  plugins: [["module:rote-compiler", require("./rote-options.cjs")]],
  presets: ["module:@react-native/babel-preset"],
};
