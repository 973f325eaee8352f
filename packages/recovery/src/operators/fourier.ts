// Unitary transforms of any length. Complex values lie in pairs: real part, imaginary part.
import FFT from "fft.js";

/** Transforms one line in place. */
export type LineTransform = (line: Float64Array) => void;

/** The discrete Fourier transform of `length` complex values, over √length. */
export function fourier(length: number, isInverse: boolean): LineTransform {
  const transform = length > 1 && Number.isInteger(Math.log2(length)) ? radixFour(length) : bluestein(length);
  const factor = 1 / Math.sqrt(length);
  // The inverse is the conjugate of the transform of the conjugate.
  const sign = isInverse ? -1 : 1;
  return (line) => {
    for (let at = 1; isInverse && at < line.length; at += 2) line[at] = -line[at];
    transform(line);
    for (let at = 0; at < line.length; at += 2) {
      line[at] *= factor;
      line[at + 1] *= sign * factor;
    }
  };
}

/** The orthonormal DCT-II of `length` real values, or its inverse, through one Fourier transform (Makhoul, 1980). */
export function cosine(length: number, isInverse: boolean): LineTransform {
  const transform = fourier(length, isInverse);
  const work = new Float64Array(2 * length);
  const place = Int32Array.from({ length }, (_, n) => 2 * (n % 2 ? length - (n + 1) / 2 : n / 2));
  const twiddles = turns(length, (k) => -k / (4 * length)).map((value, at) => (at < 2 ? value : Math.SQRT2 * value));
  if (isInverse) {
    return (line) => {
      for (let k = 0; k < length; k++) {
        work[2 * k] = line[k] * twiddles[2 * k];
        work[2 * k + 1] = -line[k] * twiddles[2 * k + 1];
      }
      transform(work);
      for (let n = 0; n < length; n++) line[n] = work[place[n]];
    };
  }
  return (line) => {
    work.fill(0);
    for (let n = 0; n < length; n++) work[place[n]] = line[n];
    transform(work);
    for (let k = 0; k < length; k++) line[k] = work[2 * k] * twiddles[2 * k] - work[2 * k + 1] * twiddles[2 * k + 1];
  };
}

function radixFour(length: number): LineTransform {
  const plan = new FFT(length);
  const result = new Float64Array(2 * length);
  return (line) => {
    plan.transform(result, line);
    line.set(result);
  };
}

/** Any other length, as a convolution with a chirp. */
function bluestein(length: number): LineTransform {
  const padded = 2 ** Math.ceil(Math.log2(2 * length));
  const [forward, inverse] = [fourier(padded, false), fourier(padded, true)];
  const chirp = turns(length, (k) => -((k * k) % (2 * length)) / (2 * length));
  const filter = new Float64Array(2 * padded);
  for (let k = 0; k < length; k++) {
    const conjugate = [chirp[2 * k] * Math.sqrt(padded), -chirp[2 * k + 1] * Math.sqrt(padded)];
    filter.set(conjugate, 2 * k);
    filter.set(conjugate, 2 * ((padded - k) % padded));
  }
  forward(filter);
  const work = new Float64Array(2 * padded);
  return (line) => {
    work.fill(0).set(line);
    multiplyBy(work, chirp);
    forward(work);
    multiplyBy(work, filter);
    inverse(work);
    multiplyBy(work, chirp);
    line.set(work.subarray(0, line.length));
  };
}

/** Points on the unit circle, at the given fractions of a turn. */
function turns(count: number, fraction: (k: number) => number): Float64Array {
  return new Float64Array(2 * count).map((_, at) => (at % 2 ? Math.sin : Math.cos)(2 * Math.PI * fraction(at >> 1)));
}

function multiplyBy(values: Float64Array, factors: Float64Array): void {
  for (let at = 0; at < factors.length; at += 2) {
    const re = values[at];
    values[at] = re * factors[at] - values[at + 1] * factors[at + 1];
    values[at + 1] = re * factors[at + 1] + values[at + 1] * factors[at];
  }
}
