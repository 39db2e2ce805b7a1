// A package that keeps state, which nothing in an app's source shows.
let locale = "en-US";
exports.setLocale = (next) => void (locale = next);
exports.formatPrice = (cents) => (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
exports.total = (all) => all.reduce((sum, each) => sum + each, 0);
