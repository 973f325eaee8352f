// exp, log and tanh on whole vectors, to within a few units in the last place.
import { addProduct } from "./vector";

// Taylor coefficients of (eʳ − 1 − r) / r² and of (atanh s − s) / s³. Float32 needs the first six.
const EXP_64 = memory.data<f64>([
  1.0 / 2,
  1.0 / 6,
  1.0 / 24,
  1.0 / 120,
  1.0 / 720,
  1.0 / 5040,
  1.0 / 40320,
  1.0 / 362880,
  1.0 / 3628800,
  1.0 / 39916800,
  1.0 / 479001600,
  1.0 / 6227020800.0,
]);
const EXP_32 = memory.data<f32>([1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040]);
const LOG_64 = memory.data<f64>([
  1.0 / 3,
  1.0 / 5,
  1.0 / 7,
  1.0 / 9,
  1.0 / 11,
  1.0 / 13,
  1.0 / 15,
  1.0 / 17,
  1.0 / 19,
  1.0 / 21,
  1.0 / 23,
  1.0 / 25,
]);
const LOG_32 = memory.data<f32>([1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13]);

/** A constant that differs with the precision. */
export function either<T>(wide: f64, narrow: f64): v128 {
  return sizeof<T>() === 8 ? f64x2.splat(wide) : f32x4.splat(narrow as f32);
}

export function splat<T>(value: f64): v128 {
  return inline.always(either<T>(value, value));
}

export function exp<T>(x: v128): v128 {
  const bounded = v128.pmin<T>(v128.pmax<T>(x, either<T>(-750, -105)), either<T>(710, 89));
  const k = v128.nearest<T>(v128.mul<T>(bounded, splat<T>(Math.LOG2E)));
  const r = inline.always(reduce<T>(bounded, k));
  const tail = inline.always(series<T>(sizeof<T>() === 8 ? EXP_64 : EXP_32, r));
  const mantissa = v128.add<T>(addProduct<T>(r, v128.mul<T>(r, r), tail), splat<T>(1));
  // Two factors reach the subnormal numbers and infinity, which one exponent field cannot.
  const half = v128.floor<T>(v128.mul<T>(k, splat<T>(0.5)));
  return v128.mul<T>(v128.mul<T>(mantissa, powerOfTwo<T>(half)), powerOfTwo<T>(v128.sub<T>(k, half)));
}

/**
 * With 2x = k log 2 + r and Padé's eʳ = (q + p) / (q − p), tanh x = (m q + n p) / (n q + m p), where m, n = 2ᵏ ∓ 1.
 * That takes one division, and small x loses nothing.
 */
export function tanh<T>(x: v128): v128 {
  const doubled = v128.pmin<T>(v128.pmax<T>(v128.add<T>(x, x), splat<T>(-40)), splat<T>(40));
  const k = v128.nearest<T>(v128.mul<T>(doubled, splat<T>(Math.LOG2E)));
  const power = powerOfTwo<T>(k);
  const r = inline.always(reduce<T>(doubled, k));
  const z = v128.mul<T>(r, r);
  let q = addProduct<T>(splat<T>(120), z, splat<T>(12));
  let odd = v128.add<T>(z, splat<T>(60));
  if (sizeof<T>() === 8) {
    q = addProduct<T>(splat<T>(665280), z, addProduct<T>(splat<T>(75600), z, v128.add<T>(z, splat<T>(840))));
    odd = addProduct<T>(splat<T>(332640), z, addProduct<T>(splat<T>(10080), z, splat<T>(42)));
  }
  const p = v128.mul<T>(r, odd);
  const m = v128.sub<T>(power, splat<T>(1));
  const n = v128.add<T>(power, splat<T>(1));
  return v128.div<T>(addProduct<T>(v128.mul<T>(m, q), n, p), addProduct<T>(v128.mul<T>(n, q), m, p));
}

/** log (2ᵏ m) = k log 2 + 2 atanh ((m − 1) / (m + 1)), with m within √2 of 1. */
export function log<T>(x: v128): v128 {
  const one = splat<T>(1);
  const subnormal = v128.lt<T>(x, smallestNormal<T>());
  const normal = v128.bitselect(v128.mul<T>(x, splat<T>(18014398509481984.0)), x, subnormal);
  const mantissa = mantissaOf<T>(normal);
  const high = v128.gt<T>(mantissa, splat<T>(Math.SQRT2));
  const m = v128.bitselect(v128.mul<T>(mantissa, splat<T>(0.5)), mantissa, high);
  const exponent = inline.always(sumOfExponents<T>(exponentField<T>(normal), 1));
  const k = v128.add<T>(exponent, v128.sub<T>(v128.and(high, one), v128.and(subnormal, splat<T>(54))));

  const s = v128.div<T>(v128.sub<T>(m, one), v128.add<T>(m, one));
  const square = v128.mul<T>(s, s);
  const tail = inline.always(series<T>(sizeof<T>() === 8 ? LOG_64 : LOG_32, square));
  const atanh = addProduct<T>(s, v128.mul<T>(s, square), tail);
  const result = addProduct<T>(v128.add<T>(atanh, atanh), k, splat<T>(Math.LN2));

  const zero = splat<T>(0);
  const isOrdinary = v128.and(v128.gt<T>(x, zero), v128.lt<T>(x, splat<T>(Infinity)));
  if (v128.all_true<i32>(isOrdinary)) return result;
  // The square root is NaN for a negative number or NaN, and keeps infinity.
  const special = v128.bitselect(splat<T>(-Infinity), v128.sqrt<T>(x), v128.eq<T>(x, zero));
  return v128.bitselect(result, special, isOrdinary);
}

export function smallestNormal<T>(): v128 {
  return either<T>(f64.MIN_NORMAL_VALUE, f32.MIN_NORMAL_VALUE);
}

/** The m in [1, 2) of a positive normal number 2ᵏ m. */
export function mantissaOf<T>(x: v128): v128 {
  return v128.or(v128.andnot(x, splat<T>(Infinity)), splat<T>(1));
}

/** The k of a positive normal number 2ᵏ m, plus the bias, as an integer. */
export function exponentField<T>(x: v128): v128 {
  return sizeof<T>() === 8 ? i64x2.shr_u(x, 52) : i32x4.shr_u(x, 23);
}

/** The sum of `count` exponents, from that of their fields. */
export function sumOfExponents<T>(fields: v128, count: f64): v128 {
  const integer = v128.or(fields, either<T>(4503599627370496.0, 8388608));
  return v128.sub<T>(integer, either<T>(4503599627370496.0 + 1023 * count, 8388608 + 127 * count));
}

function powerOfTwo<T>(k: v128): v128 {
  const field = v128.add<T>(k, biasedInteger<T>());
  return sizeof<T>() === 8 ? i64x2.shl(field, 52) : i32x4.shl(field, 23);
}

/** Adding this to a small integer leaves it, plus the exponent's bias, in the lowest bits. */
function biasedInteger<T>(): v128 {
  return either<T>(4503599627370496.0 + 1023, 8388608 + 127);
}

/** r = x − k log 2. log 2 is split in two, so that the first product is exact. */
function reduce<T>(x: v128, k: v128): v128 {
  const coarse = addProduct<T>(x, k, either<T>(-0.6931471803691238, -0.693359375));
  return addProduct<T>(coarse, k, either<T>(-1.9082149292705877e-10, 2.1219444005469057e-4));
}

/** A polynomial of 12 terms, or 6 in float32, in groups of three that do not wait for each other. */
function series<T>(table: usize, x: v128): v128 {
  const cube = v128.mul<T>(v128.mul<T>(x, x), x);
  const low = addProduct<T>(threeTerms<T>(table, x), cube, threeTerms<T>(table + 3 * sizeof<T>(), x));
  if (sizeof<T>() === 4) return low;
  const high = addProduct<T>(threeTerms<T>(table + 48, x), cube, threeTerms<T>(table + 72, x));
  return addProduct<T>(low, v128.mul<T>(cube, cube), high);
}

function threeTerms<T>(table: usize, x: v128): v128 {
  const upper = addProduct<T>(v128.load_splat<T>(table, sizeof<T>()), x, v128.load_splat<T>(table, 2 * sizeof<T>()));
  return addProduct<T>(v128.load_splat<T>(table), x, upper);
}
