import { cpuEngine, type Engine } from "@sparsetune/compute";
import { type Figure, localLab } from "@sparsetune/experiments";

/** The largest difference, in decibels, between a figure's points on an engine and on the CPU, from the same draws. */
export async function largestDifference(figure: Figure, engine: Engine, signals: number): Promise<number> {
  const curves: number[][] = [];
  for (const one of [engine, cpuEngine()]) {
    curves.push((await figure.draw(localLab(one, signals))).rows.map(({ nmse }) => nmse as number));
  }
  return Math.max(...curves[0].map((value, i) => Math.abs(value - curves[1][i])));
}
