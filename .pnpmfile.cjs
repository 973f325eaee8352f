// Settings for `pnpm sparsetune` alone.
const FOR_THE_COMMAND = {
  // pnpm prints a script's command line on standard output, which would spoil --json and show a queue's password.
  reporter: "silent",
  // bash gives its process to the command, so signals reach it. pnpm's own shell swallows SIGINT.
  ...(process.platform !== "win32" && { shellEmulator: false, scriptShell: "bash" }),
};

const updateConfig = (config) => (process.argv.includes("sparsetune") ? { ...config, ...FOR_THE_COMMAND } : config);

module.exports = { hooks: { updateConfig } };
