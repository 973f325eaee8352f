/** The jest settings of every package. Tests import their own package's source and its dependencies' builds. */
export default {
  testMatch: ["<rootDir>/test/**/*.test.ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2023", parser: { syntax: "typescript" } } }] },
  // Numerical loops are many times slower when these are looked up through jest's sandbox.
  sandboxInjectedGlobals: ["Math", "Number"],
  testTimeout: 60_000,
};
