export const ITERATIONS = 50;

/** Each key is also the class that colours the method. */
export const METHODS = {
  learned: "Learned",
  paper: "Paper's network",
  empirical: "Empirical rule",
  fixed: "Fixed ε",
  oracle: "Oracle",
} as const;

export type MethodName = keyof typeof METHODS;

export const METHOD_NAMES = Object.keys(METHODS) as MethodName[];
