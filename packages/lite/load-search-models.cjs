// Only CommonJS can load code both late and synchronously.
exports.loadSearchModels = () => require("./dist/search-models.cjs");
