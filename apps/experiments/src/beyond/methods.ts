// The methods of the figures that go beyond the paper.
import type { Lab } from "../lab/lab";
import type { Method } from "../lab/methods";
import { EMPIRICAL, ORACLE } from "../output/curve-chart";
import { asPrinted, ITERATIONS } from "../paper/setup";

export const [LEARNED, PAPER, VAMP, RECOVER] = ["Learned tuner", "Paper's network", "EM-VAMP", "recover"];

/** UAMP-SBL with each tuner, and its rivals. The order fixes each one's colour. */
export function tunersAndRivals(lab: Lab, ...without: readonly string[]): Map<string, Method> {
  const all: [string, Method][] = [
    [LEARNED, { ...asPrinted("uamp-sbl", "learned"), start: "scaled" }],
    [EMPIRICAL, { ...asPrinted("uamp-sbl", "empirical"), start: "scaled" }],
    [VAMP, { solver: "em-vamp", iterations: ITERATIONS }],
    [PAPER, asPrinted("uamp-sbl", lab.weights("uamp-sbl"))],
    [RECOVER, { solver: "recover" }],
    [ORACLE, { solver: "oracle" }],
  ];
  return new Map(all.filter(([name]) => !without.includes(name)));
}
