/** The operations as tfjs's own, so that tf.grads can differentiate them. */
export function tfjsArithmetic(tf) {
  const lift = (a) => (typeof a === "number" ? tf.tensor2d([[a]]) : a);
  const constant = (value) =>
    typeof value === "number" ? lift(value) : tf.tensor2d([...value.data], [value.rows, value.columns]);
  const binary = (f) => (a, b) => f(lift(a), lift(b));

  /** By Gauss-Jordan elimination, since tfjs has no gradient for a factorisation. */
  function invert(h) {
    const [n] = h.shape;
    let both = tf.concat([h, tf.eye(n)], 1);
    for (let k = 0; k < n; k++) {
      const pivotRow = both.slice([k, 0], [1, -1]).div(both.slice([k, k], [1, 1]));
      both = both.sub(
        both
          .slice([0, k], [-1, 1])
          .sub(tf.eye(n).slice([0, k], [-1, 1]))
          .mul(pivotRow),
      );
    }
    return both.slice([0, n], [-1, -1]);
  }

  return {
    shape: ({ shape: [rows, columns] }) => ({ rows, columns }),
    constant,
    tiny: lift(1e-30),
    broadcast: (a, { rows, columns }) => tf.add(lift(a), tf.zeros([rows, columns])),
    join: (parts, { rows, columns }) => tf.concat(parts.map((part) => part.flatten())).reshape([rows, columns]),
    add: binary(tf.add),
    sub: binary(tf.sub),
    mul: binary(tf.mul),
    div: binary(tf.div),
    max: binary((a, b) => tf.maximum(a, tf.add(b, tf.zerosLike(a)))),
    min: binary((a, b) => tf.minimum(a, tf.add(b, tf.zerosLike(a)))),
    exp: tf.exp,
    log: tf.log,
    tanh: tf.tanh,
    rowSum: (a) => tf.sum(a, 1, true),
    columnSum: (a) => tf.sum(a, 0, true),
    matmul: (a, b, { transposeA = false, transposeB = false } = {}) => tf.matMul(a, b, transposeA, transposeB),
    posterior(matrix, y, ridge) {
      const [a, identity] = [constant(matrix), tf.eye(matrix.columns)];
      const zs = tf.unstack(ridge).map((row) => invert(tf.matMul(a, a, true).add(identity.mul(row))));
      return {
        mean: tf.concat(zs.map((z, i) => y.slice([i, 0], [1, -1]).matMul(a).matMul(z))),
        variance: tf.stack(zs.map((z) => z.mul(identity).sum(0))),
      };
    },
  };
}
