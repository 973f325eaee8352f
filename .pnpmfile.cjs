// pnpm prints a script's command line on standard output, and a line more if it fails. For `pnpm sparsetune`, that
// would spoil --json and show the password in a queue's address.
const updateConfig = (config) => (process.argv.includes("sparsetune") ? { ...config, reporter: "silent" } : config);

module.exports = { hooks: { updateConfig } };
