import type { SearchState } from "../search/state";
import type { Params, Space } from "../space/parameters";

interface TrialBase<S extends Space> {
  /** Its place in the study, from 0. */
  readonly number: number;
  readonly params: Params<S>;
  /** What lets the next suggestion start warm. A trial from outside has none. */
  readonly state?: SearchState;
}

export interface PendingTrial<S extends Space = Space> extends TrialBase<S> {
  readonly status: "pending";
  readonly value?: undefined;
}

export interface CompleteTrial<S extends Space = Space> extends TrialBase<S> {
  readonly status: "complete";
  readonly value: number;
}

export interface FailedTrial<S extends Space = Space> extends TrialBase<S> {
  readonly status: "failed";
  readonly value?: undefined;
  readonly reason: string;
}

export type FinishedTrial<S extends Space = Space> = CompleteTrial<S> | FailedTrial<S>;

/** Trials are plain data, and come through JSON unchanged. */
export type Trial<S extends Space = Space> = PendingTrial<S> | FinishedTrial<S>;

/** A trial, or just a result from elsewhere. A value that is not finite, or null as JSON writes it, is a failure. */
export type EarlierTrial<S extends Space = Space> =
  | Trial<S>
  | { readonly params: Params<S>; readonly value: number | null }
  | { readonly params: Params<S>; readonly status: "failed"; readonly reason?: string };
