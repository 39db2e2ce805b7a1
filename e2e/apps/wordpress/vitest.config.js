import rote from "rote-compiler/vite";
import { isCompiled, suite } from "./config.js";

const { LIBRARY } = process.env;

export default {
  plugins: [isCompiled && rote({ exclude: /\/(test|stories)\// })],
  test: {
    ...suite,
    include: [`${LIBRARY}/**/test/*.{js,jsx,ts,tsx}`, "probe.spec.js"],
    exclude: ["**/*.browser.test.*"],
    setupFiles: [...suite.setupFiles, "gutenberg.js"],
  },
};
