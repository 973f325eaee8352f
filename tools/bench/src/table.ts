import { median, quantile } from "d3-array";
import { markdownTable } from "markdown-table";
import { medianOf, type Sample } from "./timing";

export interface Measurement extends Sample {
  /** The process's peak memory. */
  readonly kilobytes: number;
}

export interface Line {
  readonly job: string;
  /** With the WebAssembly kernels alone, and then with a system BLAS if there is one. */
  readonly ours: readonly Measurement[];
  readonly peers: readonly (readonly [name: string, Measurement])[];
}

/** Each round counts as one time, its median, so the spread shows how much the machine drifted. */
export function overRounds(rounds: readonly Line[]): Line {
  const [{ job, ours, peers }] = rounds;
  if (rounds.length === 1) return rounds[0];
  const pooled = (all: readonly Measurement[]): Measurement => ({
    times: all.map(medianOf),
    first: median(all, ({ first }) => first) as number,
    kilobytes: Math.max(...all.map(({ kilobytes }) => kilobytes)),
  });
  return {
    job,
    ours: ours.map((_, k) => pooled(rounds.map((round) => round.ours[k]))),
    peers: peers.map(([name], k) => [name, pooled(rounds.map((round) => round.peers[k][1]))]),
  };
}

const rounded = (value: number, digits: number): string =>
  Number(value.toPrecision(digits)).toLocaleString("en", { maximumFractionDigits: 4 });

/** The median, with half the distance between the quartiles. */
function time(measured: Sample): string {
  const [low, high] = [0.25, 0.75].map((share) => quantile(measured.times, share) as number);
  const spread = measured.times.length > 1 ? ` ±${Math.round((50 * (high - low)) / medianOf(measured))}%` : "";
  return rounded(medianOf(measured), 3) + spread;
}

/** A line for each peer, the fastest first. A ratio is the peer's time over ours. */
export function table(lines: readonly Line[]): string {
  const rows = lines.flatMap(({ job, ours, peers }) => {
    const ranked = peers.toSorted(([, a], [, b]) => medianOf(a) - medianOf(b));
    const ratio = (own: Sample, peer: Sample): string => `${rounded(medianOf(peer) / medianOf(own), 2)}x`;
    const [[fastest, best] = [], ...others] = ranked;
    const all = best ? [...ours, best] : ours;
    return [
      [
        job,
        best ? `${fastest} ${time(best)}` : "",
        ...ours.map((own) => time(own) + (best ? ` **${ratio(own, best)}**` : "")),
        all.map(({ first }) => rounded(first, 2)).join(" / "),
        all.map(({ kilobytes }) => rounded(kilobytes / 1000, 2)).join(" / "),
      ],
      ...others.map(([name, peer]) => ["", `${name} ${time(peer)}`, ...ours.map((own) => ratio(own, peer)), "", ""]),
    ];
  });
  const settings = ["WebAssembly (ms)", "System BLAS (ms)"].slice(0, lines[0].ours.length);
  return markdownTable([["Job", "Peer (ms)", ...settings, "First call (ms)", "Peak memory (MB)"], ...rows], {
    alignDelimiters: false,
  });
}
