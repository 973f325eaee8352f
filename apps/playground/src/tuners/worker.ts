import { expose } from "comlink";
import { type Frame, race, type Setting } from "./race";

let frames: Generator<Frame, void>;

const api = {
  start(setting: Setting): void {
    frames = race(setting);
  },
  step: (): Frame => frames.next().value as Frame,
};

export type RaceWorker = typeof api;

expose(api);
