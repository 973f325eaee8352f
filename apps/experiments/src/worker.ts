export { measure } from "./lab/measure";
export { trainSchedule } from "./training/train-schedule";
