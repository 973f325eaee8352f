import { randomStream } from "@sparsetune/linalg";
import type { Contender } from "./contender";
import { type Problem, timingProblem } from "./problems";

/** Regret is the value without noise, less the known minimum. */
export interface Run {
  /** After each evaluation, the regret of the point with the best observed value. */
  readonly regrets: readonly number[];
  /** At the end, the regret of the point that the optimizer's model thinks best. */
  readonly recommendedRegret?: number;
  readonly cpuSeconds: number;
}

export async function measureRun(contender: Contender, problem: Problem, seed: number): Promise<Run> {
  const search = await contender.start(problem.space, seed, []);
  const noise = randomStream(seed, "benchmark noise");
  const regrets: number[] = [];
  let best = { observed: Infinity, regret: Infinity };
  while (regrets.length < problem.budget) {
    const exact = problem.objective(await search.ask());
    const observed = exact + (problem.noise ?? 0) * noise.normal();
    await search.tell(observed);
    if (observed < best.observed) best = { observed, regret: exact - problem.minimum };
    regrets.push(best.regret);
  }
  const recommended = search.recommend?.();
  const recommendedRegret = recommended && problem.objective(recommended) - problem.minimum;
  return { regrets, recommendedRegret, cpuSeconds: search.cpuSeconds() };
}

/** CPU seconds for the first suggestion after loading earlier results, and for the next one. */
export interface SuggestionTime {
  readonly cold: number;
  readonly warm: number;
}

export async function measureSuggestion(contender: Contender, size: number, seed: number): Promise<SuggestionTime> {
  const { space, objective } = timingProblem;
  const random = randomStream(seed, "benchmark history");
  const trials = Array.from({ length: size }, () => {
    const params = Object.fromEntries(Object.keys(space).map((name) => [name, random.uniform()]));
    return { params, value: objective(params) };
  });
  const search = await contender.start(space, seed, trials);
  const first = await search.ask();
  const cold = search.cpuSeconds();
  await search.tell(objective(first));
  await search.ask();
  return { cold, warm: search.cpuSeconds() - cold };
}
