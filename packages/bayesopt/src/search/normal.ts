// The standard normal density φ and distribution Φ, and h(z) = φ(z) + z Φ(z), accurate far into the lower tail.

/** A logarithm and its derivative by z. */
export interface LogCurve {
  readonly value: number;
  readonly slope: number;
}

const LOG_ROOT_TWO_PI = 0.5 * Math.log(2 * Math.PI);
/** Beyond this, the continued fraction is the quicker, and the series would cancel. */
const TAIL = 3;

const logDensity = (z: number): number => -0.5 * z * z - LOG_ROOT_TWO_PI;

/** c in Laplace's continued fraction Φ(−t) / φ(t) = 1 / (t + c), c = 1 / (t + 2 / (t + 3 / …)). */
function tailFraction(t: number): number {
  let fraction = 0;
  for (let k = Math.ceil(12 + 400 / (t * t)); k > 0; k--) fraction = k / (t + fraction);
  return fraction;
}

/** Φ(z) for z ≥ −TAIL, given φ(z). In the middle it is ½ + φ(z) (z + z³/3 + z⁵/15 + …). */
function distribution(z: number, density: number): number {
  if (z > TAIL) return 1 - density / (z + tailFraction(z));
  let series = z;
  for (let k = 3, term = z; Math.abs(term) > 1e-17; k += 2) {
    term *= (z * z) / k;
    series += term;
  }
  return 0.5 + density * series;
}

export function logDistribution(z: number): LogCurve {
  if (z < -TAIL) {
    const slope = tailFraction(-z) - z;
    return { value: logDensity(z) - Math.log(slope), slope };
  }
  const density = Math.exp(logDensity(z));
  const probability = distribution(z, density);
  return { value: Math.log(probability), slope: density / probability };
}

/** log h(z), whose derivative is Φ / h. In the tail h = c Φ, so nothing is subtracted. */
export function logImprovement(z: number): LogCurve {
  if (z < -TAIL) {
    const c = tailFraction(-z);
    return { value: logDensity(z) + Math.log(c / (c - z)), slope: 1 / c };
  }
  const density = Math.exp(logDensity(z));
  const probability = distribution(z, density);
  const h = density + z * probability;
  return { value: Math.log(h), slope: probability / h };
}
