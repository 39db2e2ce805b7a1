import rote from "@rote/unplugin/vite";
import options from "./rote-options.cjs";

export default {
  plugins: [rote(options)],
  test: {
    include: [process.env.ONLY ?? "src/*.test.jsx"],
    environment: "jsdom",
    globals: true,
    silent: false,
    experimental: { fsModuleCache: true },
  },
};
