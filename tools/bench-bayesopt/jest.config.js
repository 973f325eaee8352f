import shared from "../config/jest.js";

// markdown-table is an ES module only, so it is transformed like the source.
export default {
  ...shared,
  transform: { ...shared.transform, "markdown-table": "@swc/jest" },
  transformIgnorePatterns: ["node_modules/(?!.*markdown-table)"],
};
