import type { Job } from "./job";
import { commandJobs } from "./jobs/commands";
import { linalgJobs } from "./jobs/linalg";
import { optimizerJobs } from "./jobs/optimizer";
import { recoveryJobs } from "./jobs/recovery";
import { solverJobs } from "./jobs/solvers";

export const JOBS: readonly Job[] = [...solverJobs, ...recoveryJobs, ...optimizerJobs, ...linalgJobs, ...commandJobs];
