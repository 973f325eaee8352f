export { measure } from "./lab/measure";
export { trainNetwork } from "./mnist/trial";
export { trainSchedule } from "./training/train-schedule";
