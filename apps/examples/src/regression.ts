// Finds which of 60 columns, in all kinds of units, explain a target, from only 50 rows.
import { randomStream } from "@sparsetune/linalg";
import { loadModel, regress } from "@sparsetune/recovery";

const { normal } = randomStream(1);
const observe = (): number[] => Array.from({ length: 60 }, (_, j) => 10 ** (j % 4) * (5 + normal()));
const target = (row: number[]): number => 20 + 3 * row[0] - 0.2 * row[9] + 0.004 * row[35] + 0.5 * normal();

const rows = Array.from({ length: 50 }, observe);
const model = regress(rows, rows.map(target));
console.log("The truth is 20 + 3 × column 0 − 0.2 × column 9 + 0.004 × column 35");
for (const j of model.support)
  console.log(`Column ${j}: ${model.coefficients[j].toPrecision(3)} ± ${model.std[j].toPrecision(2)}`);

// A saved model predicts as the original does.
const fresh = observe();
const { mean, low, high } = loadModel(JSON.stringify(model)).predict([fresh]);
console.log(
  `A new row: predicted ${mean[0].toFixed(1)} (${low[0].toFixed(1)} to ${high[0].toFixed(1)}), observed ${target(fresh).toFixed(1)}`,
);
