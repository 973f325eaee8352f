// The posterior of each coefficient under a mixture prior, two coefficients at a time. src/inference/mixture.ts has
// the terms, and lays out the memory.
import { exp, log } from "@sparsetune/linalg/assembly/transcendental";
import { addProduct, sumLanes } from "@sparsetune/linalg/assembly/vector";

/** A component this far behind the likeliest, in log density, is lost in rounding. */
const NEGLIGIBLE_LOG = 37;

/** A component of the prior. Each vector has a lane for each of the two coefficients in hand. */
@unmanaged
class Component {
  logShare: f64;
  variance: f64;
  /** The sums that the prior is refitted from. */
  members: v128;
  gains: v128;
  energies: v128;
  inverse: v128;
  offset: v128;
  weight: v128;
}

/**
 * `taus` holds the cavities' variances and becomes the beliefs'; `powers` holds their squared means and becomes the
 * gains; `inclusions` is written. Each has room for one value more than `size`. Returns the log density.
 */
export function denoise(
  size: i32,
  channels: f64,
  taus: usize,
  powers: usize,
  inclusions: usize,
  components: usize,
  count: i32,
): f64 {
  const end = components + count * offsetof<Component>();
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const bytes = (size as usize) << 3;
  store<f64>(taus + bytes, load<f64>(taus + bytes - 8));
  store<f64>(powers + bytes, 0);
  let logDensity = zero;
  let tau = f64x2.splat(NaN);
  for (let at: usize = 0; at < bytes; at += 16) {
    const counted = f64x2.replace_lane(one, 1, at + 8 < bytes ? 1 : 0);
    const power = v128.load(powers + at);
    if (v128.any_true(f64x2.ne(tau, v128.load(taus + at)))) {
      tau = v128.load(taus + at);
      widen(components, end, tau, channels);
    }
    const top = score(components, end, power);
    const sum = exponentiate(components, end, top);
    const scale = f64x2.div(counted, sum);
    let gain = zero;
    let squaredGain = zero;
    for (let address = components; address < end; address += offsetof<Component>()) {
      const component = changetype<Component>(address);
      const weight = f64x2.mul(component.weight, scale);
      const own = f64x2.mul(f64x2.splat(component.variance), component.inverse);
      const share = f64x2.mul(weight, own);
      gain = f64x2.add(gain, share);
      squaredGain = addProduct<f64>(squaredGain, share, own);
      component.members = f64x2.add(component.members, weight);
      component.gains = f64x2.add(component.gains, share);
      component.energies = addProduct<f64>(component.energies, f64x2.mul(share, own), power);
    }
    logDensity = addProduct<f64>(logDensity, f64x2.add(top, log<f64>(sum)), counted);
    const first = changetype<Component>(components);
    v128.store(inclusions + at, first.variance > 0 ? one : f64x2.sub(one, f64x2.div(first.weight, sum)));
    const doubt = f64x2.pmax(f64x2.sub(squaredGain, f64x2.mul(gain, gain)), zero);
    v128.store(taus + at, addProduct<f64>(f64x2.mul(tau, gain), doubt, f64x2.mul(power, f64x2.splat(1 / channels))));
    v128.store(powers + at, gain);
  }
  return sumLanes<f64>(logDensity);
}

/** What each component's density needs of the cavities' variance alone. */
function widen(address: usize, end: usize, tau: v128, channels: f64): void {
  for (; address < end; address += offsetof<Component>()) {
    const component = changetype<Component>(address);
    const inverse = f64x2.div(f64x2.splat(1), f64x2.add(tau, f64x2.splat(component.variance)));
    const logInverse = inline.always(log<f64>(inverse));
    component.inverse = inverse;
    component.offset = addProduct<f64>(f64x2.splat(component.logShare), f64x2.splat(0.5 * channels), logInverse);
  }
}

/** Sets each weight to its log density, and returns the largest. */
function score(address: usize, end: usize, power: v128): v128 {
  const pull = f64x2.mul(power, f64x2.splat(-0.5));
  let top = f64x2.splat(-Infinity);
  for (; address < end; address += offsetof<Component>()) {
    const component = changetype<Component>(address);
    component.weight = addProduct<f64>(component.offset, pull, component.inverse);
    top = f64x2.pmax(top, component.weight);
  }
  return top;
}

/** Turns the log densities into weights relative to the largest, and returns their sum. */
function exponentiate(address: usize, end: usize, top: v128): v128 {
  const floor = f64x2.splat(-NEGLIGIBLE_LOG);
  let sum = f64x2.splat(0);
  for (; address < end; address += offsetof<Component>()) {
    const component = changetype<Component>(address);
    const behind = f64x2.sub(component.weight, top);
    const bounded = f64x2.pmax(behind, floor);
    const weight = inline.always(exp<f64>(bounded));
    component.weight = v128.andnot(weight, f64x2.lt(behind, floor));
    sum = f64x2.add(sum, component.weight);
  }
  return sum;
}
