import react from "@vitejs/plugin-react";
import rote from "rote-compiler/vite";

export default { plugins: [react(), rote()] };
