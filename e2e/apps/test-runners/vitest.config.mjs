import rote from "@rote/unplugin/vite";
import options from "./rote-options.cjs";

export default {
  plugins: [rote(options)],
  test: {
    environment: "jsdom",
    globals: true,
    silent: false,
    experimental: { fsModuleCache: true },
  },
};
