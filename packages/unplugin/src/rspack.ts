// Rspack takes webpack's plugins and loaders.
export { default } from "./webpack.js";
