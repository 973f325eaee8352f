import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expectCount, expectNumber } from "./expect";

export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
  /** Uniform on the integers 0 to count − 1. */
  integer(count: number): number;
  /** The integers 0 to count − 1 in random order. */
  permutation(count: number): Int32Array;
}

/**
 * The stream that belongs to a seed and any further keys, such as a purpose and a sample's number. Streams
 * with different keys are independent, so work can be split in any way without changing what is drawn.
 */
export function randomStream(seed: number, ...keys: readonly (number | string)[]): Random {
  expectNumber(seed, "seed", { integer: true });
  const generator = xoroshiro128plusFromState(hash(JSON.stringify([seed, ...keys])));
  let spare: number | undefined;

  const uniform = (): number => uniformFloat64(generator);
  const integer = (count: number): number => uniformInt(generator, 0, expectCount(count, "count") - 1);

  // Marsaglia's polar method, which gives two values at a time.
  function normal(): number {
    const kept = spare;
    spare = undefined;
    if (kept !== undefined) return kept;
    for (;;) {
      const u = 2 * uniform() - 1;
      const v = 2 * uniform() - 1;
      const radius = u * u + v * v;
      if (radius >= 1 || radius === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(radius)) / radius);
      spare = v * factor;
      return u * factor;
    }
  }

  function permutation(count: number): Int32Array {
    const order = new Int32Array(expectNumber(count, "count", { min: 0, integer: true }));
    for (let i = 0; i < count; i++) {
      const j = uniformInt(generator, 0, i);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }

  return { uniform, normal, integer, permutation };
}

/** Four well-mixed words. Unhashed, neighbouring seeds would start with nearly the same draw. */
function hash(text: string): number[] {
  return [1, 2, 3, 4].map((word) => {
    let state = scramble(word);
    for (let i = 0; i < text.length; i++) state = scramble(state + text.charCodeAt(i));
    return state;
  });
}

/** A bijection of 32-bit words with full avalanche: MurmurHash3's final step. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
