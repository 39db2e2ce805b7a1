module.exports = {
  name: "Shop",
  slug: "shop",
  web: { output: "single" },
  experiments: { reactCompiler: process.env.SETUP === "alias" },
};
