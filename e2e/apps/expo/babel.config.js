module.exports = {
  plugins: process.env.SETUP === "plugin" ? ["module:rote-compiler"] : [],
  presets: ["babel-preset-expo"],
};
