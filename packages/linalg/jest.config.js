import shared from "../../tools/config/jest.js";

const { testTimeout, ...project } = shared;

// One suite, run on both back ends.
export default {
  testTimeout,
  projects: [
    { ...project, displayName: "webassembly", setupFiles: ["<rootDir>/test/without-system-blas.ts"] },
    { ...project, displayName: "system" },
  ],
};
