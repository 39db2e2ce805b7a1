// The tests of caches change an option without touching a config file.
module.exports = { compilationMode: process.env.ROTE_MODE ?? "infer" };
