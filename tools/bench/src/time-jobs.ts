// Prints a JSON line for each job whose name contains an argument. A process picks its kernels once, so each
// choice of them runs this anew.
import { blasInUse } from "@sparsetune/linalg";
import { JOBS } from "./jobs";

const parts = process.argv.slice(2);
for (const [job, time] of Object.entries(JOBS)) {
  if (parts.length > 0 && !parts.some((part) => job.includes(part))) continue;
  console.log(JSON.stringify({ job, peer: blasInUse().name, ms: await time() }));
}
