export { readJsonLines } from "./programs";
export { medianMs, medianOf, type Sample } from "./timing";
export { trainingSteps } from "./training";
