import { delimiter } from "node:path";

/** conda-forge's NVRTC and headers, one folder for each version. `.ci/run` installs them, and sets this. */
export const toolkits = process.env.SPARSETUNE_TEST_TOOLKITS?.split(delimiter) ?? [];

if (toolkits.length === 0) test.todo("skipped: these tests need SPARSETUNE_TEST_TOOLKITS, as .ci/run sets it");
