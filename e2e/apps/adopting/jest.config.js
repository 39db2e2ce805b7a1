module.exports = { testEnvironment: "jsdom", cacheDirectory: "<rootDir>/.cache" };
