import shared from "../../tools/config/jest.js";

// vega and d3 are ES modules only.
export default { ...shared, extensionsToTreatAsEsm: [".ts"] };
