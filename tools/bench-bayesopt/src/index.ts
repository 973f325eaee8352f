export { sineWaves } from "./functions";
export { type Measurement, parseLog } from "./log";
export { measureRun, type Run } from "./measure";
export { randomSearch, sparsetune } from "./native";
export { type Problem, problems, type Suite, suites, timingProblem } from "./problems";
