// node time-job.js JOB FOLDER [PEER] times one contender, and prints a Measurement.
import { type Contender, type Job, readInputs } from "./job";
import { JOBS } from "./jobs";
import { commandPeak } from "./jobs/commands";

const [name, folder, peer] = process.argv.slice(2);
const job = JOBS.find((one) => one.name === name) as Job;
const timed = await (peer ? (job.peers[peer] as Contender) : job.ours)(readInputs(folder), folder);
console.log(JSON.stringify({ ...timed, kilobytes: commandPeak.kilobytes || process.resourceUsage().maxRSS }));
