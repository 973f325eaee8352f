import { regress } from "@sparsetune/recovery";
import { mean, range } from "d3-array";
import { readTable } from "./files";

/** Each set's target, and how many leading columns are its features. */
export const REGRESSIONS = {
  diabetes: { target: "y", features: 10 },
  gasoline: { target: "octane", features: 401 },
  tecator: { target: "fat", features: 100 },
};

const FOLDS = 5;

/** The test error and the 95% intervals' coverage, over folds by row index. */
export function crossValidate(folder: string, name: keyof typeof REGRESSIONS): { rmse: number; coverage: number } {
  const { header, rows } = readTable(folder, name);
  const { target, features } = REGRESSIONS[name];
  const split = (chosen: number[][]): [number[][], number[]] => [
    chosen.map((row) => row.slice(0, features)),
    chosen.map((row) => row[header.indexOf(target)]),
  ];
  const outcomes = range(FOLDS).flatMap((fold) => {
    const [x, y] = split(rows.filter((_, i) => i % FOLDS === fold));
    const predicted = regress(...split(rows.filter((_, i) => i % FOLDS !== fold))).predict(x);
    return y.map((value, i) => ({
      error: value - predicted.mean[i],
      isCovered: predicted.low[i] <= value && value <= predicted.high[i],
    }));
  });
  return {
    rmse: Math.sqrt(mean(outcomes, ({ error }) => error ** 2) as number),
    coverage: mean(outcomes, ({ isCovered }) => Number(isCovered)) as number,
  };
}
