/** The Vitest options with which every library's tests run. */
export const suite = {
  environment: "jsdom",
  globals: true,
  setupFiles: ["setup.js"],
  pool: "forks",
  maxWorkers: "100%",
  // Many of the tests wait for a fixed time, which a busy machine overruns.
  retry: 2,
  testTimeout: 20_000,
  silent: true,
};

export const isCompiled = process.env.SETUP === "compiled";
