import rote from "rote-compiler/webpack";

const SETUPS = {
  alias: { reactCompiler: true },
  turbopack: {
    turbopack: {
      rules: {
        "*.{js,jsx,ts,tsx}": {
          condition: { all: ["browser", { not: "foreign" }] },
          loaders: ["rote-compiler/loader"],
        },
      },
    },
  },
  webpack: { webpack: (config) => ({ ...config, plugins: [...config.plugins, rote()] }) },
};

export default { ...SETUPS[process.env.SETUP], typescript: { ignoreBuildErrors: true } };
