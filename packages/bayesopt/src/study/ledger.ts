import { expectChoice, expectNumber } from "@sparsetune/linalg";
import { expectRecord } from "../expect";
import type { Point } from "../gp/workspace";
import type { History } from "../search/history";
import { type SearchState, toSearchState } from "../search/state";
import { type Domain, keyOf } from "../space/domain";
import type { Params, Space } from "../space/parameters";
import { failure, type Outcome, outcomeOf } from "./outcome";
import type { Trial } from "./trial";

interface Entry<S extends Space> {
  readonly trial: Trial<S>;
  readonly point: Point;
}

/** This many failures before the first success point to a bug that was then mended, and not to a failing region. */
export const BROKEN_START = 10;

/** The checked trials of a study, in the order of their numbers. */
export class Ledger<S extends Space> {
  /** The points that have been asked or told, by their keys. */
  readonly seen = new Map<string, Point>();
  readonly #domain: Domain<S>;
  readonly #entries = new Map<number, Entry<S>>();
  /** The new numbers of pending trials whose own were taken, by the old number and the point's key. */
  readonly #renumbered = new Map<string, number>();
  #next = 0;

  constructor(domain: Domain<S>) {
    this.#domain = domain;
  }

  get nextNumber(): number {
    return this.#next;
  }

  get count(): number {
    return this.#entries.size;
  }

  get trials(): Trial<S>[] {
    return this.#inOrder().map(({ trial }) => trial);
  }

  /** Takes a trial of an earlier run, or a bare `{ params, value }`. */
  restore(given: unknown, label: string): void {
    const { status, value, reason } = expectRecord(given, label, "{ params, value }");
    if (status !== undefined) expectChoice(status, `${label}.status`, ["pending", "complete", "failed"]);
    if (status === "pending") this.record(given, { status }, label);
    else if (status === "failed") this.record(given, failure(reason ?? "No reason was kept"), label);
    else this.record(given, outcomeOf(value === null ? Number.NaN : value, `${label}.value`), label);
  }

  /** Settles the pending trial with this number and these parameters. Anything else becomes a further trial. */
  record(given: unknown, outcome: Outcome, label: string): Trial<S> {
    const fields = expectRecord(given, label, "{ params }");
    const point = this.#domain.encode(fields.params, `${label}.params`);
    const key = keyOf(point);
    const written = expectNumber(fields.number ?? this.#next, `${label}.number`, { min: 0, integer: true });
    const claimed = this.#renumbered.get(`${written} ${key}`) ?? written;
    const holder = this.#entries.get(claimed);
    const isSettling = holder?.trial.status === "pending" && keyOf(holder.point) === key;
    const number = !holder || isSettling ? claimed : this.#next;
    const state: SearchState | undefined = isSettling
      ? holder.trial.state
      : toSearchState(fields.state, `${label}.state`);
    const params = Object.freeze({ ...(fields.params as Params<S>) });
    const trial = Object.freeze({ number, params, ...outcome, ...(state && { state }) });
    this.#entries.set(number, { trial, point });
    if (outcome.status !== "pending") this.#renumbered.delete(`${written} ${key}`);
    else if (number !== written) this.#renumbered.set(`${written} ${key}`, number);
    this.#next = Math.max(this.#next, number + 1);
    this.seen.set(key, point);
    return trial;
  }

  /** `sign` turns the values so that lower is better. */
  history(sign: number): History {
    const all = this.#inOrder();
    const firstSuccess = all.findIndex(({ trial }) => trial.status === "complete");
    const isBlind = ({ trial }: Entry<S>, i: number): boolean => i < firstSuccess && trial.status === "failed";
    const entries = all.filter(isBlind).length < BROKEN_START ? all : all.filter((entry, i) => !isBlind(entry, i));
    const pointsOf = (status: Trial["status"]): Point[] =>
      entries.filter(({ trial }) => trial.status === status).map(({ point }) => point);
    const values = entries.flatMap(({ trial }) => (trial.status === "complete" ? sign * trial.value : []));
    const hasJustFailed = entries.findLast(({ trial }) => trial.status !== "pending")?.trial.status === "failed";
    return {
      points: pointsOf("complete"),
      values,
      failed: pointsOf("failed"),
      pending: pointsOf("pending"),
      hasJustFailed,
    };
  }

  #inOrder(): Entry<S>[] {
    return [...this.#entries.values()].sort((a, b) => a.trial.number - b.trial.number);
  }
}
