export { readJsonLines } from "./programs";
export { medianMs } from "./timing";
export { trainingGradient } from "./training";
