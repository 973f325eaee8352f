import shared from "../config/jest.js";

// These are the last tests to start, and the longest, so they take the core that the others have left.
export default { ...shared, maxWorkers: 2 };
