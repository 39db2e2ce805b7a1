import rote from "rote-compiler/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [rote({ exclude: [/legacy/] })] });
