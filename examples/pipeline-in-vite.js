// Runs a custom pipeline in Vite, where its findings fail the build.
import rote from "rote-compiler/vite";
import { build } from "vite";
import { pipeline } from "./no-alert.js";

await build({
  logLevel: "silent",
  plugins: [rote({ pipeline, panicThreshold: "critical_errors" })],
  build: { write: false, lib: { entry: "Warnings.jsx", formats: ["es"], fileName: "warnings" } },
}).catch((error) => console.log(error.message));
