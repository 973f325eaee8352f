// Reads a plain decimal where it lies among bytes, several times as fast as Number() and rounded the same way.

/** The powers of ten that a double holds exactly. */
const POWERS = Float64Array.from({ length: 23 }, (_, k) => Number(`1e${k}`));

/**
 * Puts the number at `start` in `values[place]`, and gives the position after it, or -1 if there is none.
 * `mark` is the byte of the decimal mark.
 */
export function scanNumber(bytes: Buffer, start: number, mark: number, values: Float64Array, place: number): number {
  // Inside the function, these stay constants in a bundle.
  const ZERO = 48;
  const MINUS = 45;
  const PLUS = 43;
  const LETTER_E = 101;
  const first = bytes[start] === MINUS || bytes[start] === PLUS ? start + 1 : start;
  // The digits are head × 10^tailLength + tail, in two parts so that each is exact.
  let head = 0;
  let tail = 0;
  let tailLength = 0;
  let markAt = -1;
  let at = first;
  for (; head < 1e8; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) head = (10 * head + digit) | 0;
    else if (bytes[at] === mark && markAt < 0 && at > first) markAt = at;
    else break;
  }
  for (; ; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) {
      tail = 10 * tail + digit;
      tailLength++;
    } else if (bytes[at] === mark && markAt < 0 && at > first) markAt = at;
    else break;
  }
  if (at === first) return -1;

  let decimals = markAt < 0 ? 0 : at - markAt - 1;
  if ((bytes[at] | 32) === LETTER_E) {
    const sign = bytes[++at];
    if (sign === MINUS || sign === PLUS) at++;
    const from = at;
    let exponent = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO) {
      exponent = 10 * exponent + digit;
    }
    if (at === from) return -1;
    decimals += sign === MINUS ? exponent : -exponent;
  }

  let size = Number.NaN;
  if (decimals >= 0 && decimals < POWERS.length && tailLength <= 10) {
    size = tailLength === 0 ? head / POWERS[decimals] : quotient(head, POWERS[tailLength], tail, POWERS[decimals]);
  }
  if (Number.isNaN(size)) size = Number(bytes.toString("latin1", first, at).replace(",", "."));
  values[place] = bytes[start] === MINUS ? -size : size;
  return size < Infinity ? at : -1;
}

/** (head × scale + tail) / divisor, correctly rounded, or NaN if it is too near a tie to tell. */
function quotient(head: number, scale: number, tail: number, divisor: number): number {
  const high = head * scale;
  const low = productError(head, scale) + tail;
  const rough = high / divisor;
  const correction = (high - rough * divisor - productError(rough, divisor) + low) / divisor;
  const value = rough + correction * (1 + 1e-14);
  return value === rough + correction * (1 - 1e-14) ? value : Number.NaN;
}

/** What rounding takes from a × b, exactly: Dekker's product. */
function productError(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function upperHalf(value: number): number {
  const spread = (2 ** 27 + 1) * value;
  return spread - (spread - value);
}
