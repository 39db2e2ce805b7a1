import react from "@vitejs/plugin-react";
import rote from "rote-compiler/vite";

export default {
  plugins: [rote(), react()],
  test: { environment: "jsdom", globals: true, experimental: { fsModuleCache: true } },
};
