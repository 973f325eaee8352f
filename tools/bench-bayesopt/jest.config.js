import shared from "../config/jest.js";

// markdown-table is an ES module only.
export default { ...shared, extensionsToTreatAsEsm: [".ts"] };
