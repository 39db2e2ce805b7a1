// Runs a custom pipeline through the Babel preset, and hears of its findings through the logger.
import { transformFileSync } from "@babel/core";
import { pipeline } from "./no-alert.js";

const logger = {
  logEvent(_filename, { detail }) {
    if (detail) console.log(`line ${detail.primaryLocation().start.line}: ${detail.reason}`);
  },
};

transformFileSync("Warnings.jsx", {
  parserOpts: { plugins: ["jsx"] },
  presets: [["rote-compiler/preset", { pipeline, logger }]],
});
