"""The JAX peers, on JAX's default device. Run alone, it times the job of tools/gpu-check that is named."""

import json
import sys
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
import sparse_reference as ref
from timing import Call, sample

jax.config.update("jax_enable_x64", True)
# Otherwise a recent card multiplies float32 with 10 bits of mantissa, which the product never does.
jax.config.update("jax_default_matmul_precision", "highest")


def unrolled(phi: jax.Array, lam: jax.Array, r: jax.Array, tuner: Callable[[jax.Array], jax.Array]) -> jax.Array:
    """Fifty iterations of Algorithm 2 as one compiled loop."""
    m, n = phi.shape

    def layer(state: tuple[jax.Array, ...], _: None) -> tuple[tuple[jax.Array, ...], None]:
        x, s, gamma, tau_x, beta, epsilon = state
        tau_p = tau_x * lam
        p = x @ phi.T - tau_p * s
        spread = 1 / (1 + beta * tau_p)
        beta = m / ref.row_sum(((r - p) * spread) ** 2 + tau_p * spread)
        tau_s = 1 / (tau_p + 1 / beta)
        s = tau_s * (r - p)
        tau_q = n / (tau_s @ lam)[:, None]
        shrink = 1 / (1 + tau_q * gamma)
        tau_x = tau_q * ref.row_mean(shrink)
        x = (x + tau_q * (s @ phi)) * shrink
        gamma = (2 * epsilon + 1) / (x * x + tau_x)
        return (x, s, gamma, tau_x, beta, tuner(gamma)), None

    one, zeros = jnp.ones((len(r), 1), r.dtype), jnp.zeros((len(r), n), r.dtype)
    return jax.lax.scan(layer, (zeros, jnp.zeros_like(r), zeros + 1, one, one, one * 0.001), None, 50)[0][0]


def empirical(gamma: jax.Array) -> jax.Array:
    return 0.5 * jnp.sqrt(jnp.maximum(jnp.log(ref.row_mean(gamma)) - ref.row_mean(jnp.log(gamma)), 0))


def uamp_solver(transform: tuple[np.ndarray, ...]) -> Callable[[np.ndarray], np.ndarray]:
    """From signals on the host to estimates on the host, as the product's calls are."""
    u, phi, lam = transform
    compiled = jax.jit(lambda ys: unrolled(jnp.asarray(phi), jnp.asarray(lam), ys @ u, empirical))
    return lambda ys: np.asarray(compiled(ys))


def sbl_solver(a: np.ndarray, noise: float) -> Callable[[np.ndarray], np.ndarray]:
    """Fifty iterations of Algorithm 1, with a batched Cholesky factorisation in each."""
    n = a.shape[1]

    def solve(ys: jax.Array) -> jax.Array:
        def iterate(_: int, state: tuple[jax.Array, ...]) -> tuple[jax.Array, ...]:
            _, gamma, epsilon = state
            factor = jnp.linalg.cholesky(a.T @ a / noise + gamma[:, None, :] * jnp.eye(n))
            w = jax.scipy.linalg.solve_triangular(factor, jnp.broadcast_to(jnp.eye(n), factor.shape), lower=True)
            x = jnp.einsum("bij,bi->bj", w, jnp.einsum("bij,bj->bi", w, ys @ a / noise))
            gamma = (2 * epsilon + 1) / (x * x + (w * w).sum(axis=1))
            return x, gamma, empirical(gamma)

        zeros = jnp.zeros((len(ys), n))
        return jax.lax.fori_loop(0, 50, iterate, (zeros, zeros + 1, zeros[:, :1] + 0.001))[0]

    compiled = jax.jit(solve)
    return lambda ys: np.asarray(compiled(ys))


def training_gradient(rng: np.random.Generator) -> Call:
    a = ref.correlated_matrix(rng, 80, 100, 0.1)
    u, phi, lam = ref.unitary_transform(a)
    x, y, _ = ref.draw(rng, a, 32, 0.2, 30)
    phi, lam, r, x = (jnp.asarray(v, "float32") for v in (phi, lam, y @ u, x))
    initial = (0.1 * rng.standard_normal((100, 256)), np.zeros(256), 0.001 * rng.standard_normal((256, 1)), [0.5])
    weights = [jnp.asarray(w, "float32") for w in initial]

    def loss(w: list[jax.Array]) -> jax.Array:
        estimate = unrolled(phi, lam, r, lambda gamma: jnp.tanh(jnp.tanh(gamma @ w[0] + w[1]) @ w[2] + w[3]))
        return ((estimate - x) ** 2).sum(axis=1).mean()

    gradient = jax.jit(jax.grad(loss))
    return lambda: jax.block_until_ready(gradient(weights))


def network_epoch(rng: np.random.Generator) -> Call:
    """Adam on a 784-512-512-10 network with dropout and both penalties. Each batch comes from the host."""
    pixels, labels = rng.integers(0, 256, (50_000, 784), "uint8"), rng.integers(0, 10, 50_000)
    shapes = [(784, 512), (512,), (512, 512), (512,), (512, 10), (10,)]
    weights = [jnp.asarray(0.03 * rng.standard_normal(shape), "float32") for shape in shapes]

    def loss(w: list[jax.Array], h: jax.Array, targets: jax.Array, step: jax.Array) -> jax.Array:
        for layer, key in enumerate(jax.random.split(jax.random.key(step))):
            h = jax.nn.relu(h @ w[2 * layer] + w[2 * layer + 1])
            h = h * (jax.random.uniform(key, h.shape, "float32") > 0.2) / 0.8
        scores = jax.nn.log_softmax(h @ w[4] + w[5])
        return -scores[jnp.arange(len(h)), targets].mean() + 1e-6 * sum((abs(m) + m * m).sum() for m in w[::2])

    @jax.jit
    def update(state: tuple, batch: jax.Array, targets: jax.Array) -> tuple:
        w, means, squares, step = state
        gradients, t = jax.grad(loss)(w, batch.astype("float32") / 255, targets, step), (step + 1).astype("float32")
        means = [0.9 * m + 0.1 * g for m, g in zip(means, gradients)]
        squares = [0.999 * v + 0.001 * g * g for v, g in zip(squares, gradients)]
        rate, unbias = 1e-3 / (1 - 0.9**t), 1 / (1 - 0.999**t)
        w = [p - rate * m / (jnp.sqrt(v * unbias) + 1e-8) for p, m, v in zip(w, means, squares)]
        return w, means, squares, step + 1

    def epoch() -> None:
        state = (weights, [0 * w for w in weights], [0 * w for w in weights], jnp.int32(0))
        for rows in rng.permutation(len(labels))[: 97 * 512].reshape(97, 512):
            state = update(state, pixels[rows], labels[rows])
        jax.block_until_ready(state)

    return epoch


def batch_solve(rng: np.random.Generator, count: int, is_uamp: bool) -> Call:
    a = rng.standard_normal((80, 100))
    _, ys, noise = ref.draw(rng, a, count, 0.1, 30)
    solve = uamp_solver(ref.unitary_transform(a)) if is_uamp else sbl_solver(a, noise)
    return lambda: solve(ys)


JOBS: dict[str, Callable[[np.random.Generator], Call]] = {
    "uamp-sbl 80x100, 50 iterations, batch 10000": lambda rng: batch_solve(rng, 10_000, True),
    "sbl 80x100, 50 iterations, batch 1000": lambda rng: batch_solve(rng, 1000, False),
    "training gradient, 50 layers, batch 32, float32": training_gradient,
    "epoch of 50000 images, 784-512-512-10, float32": network_epoch,
}

if __name__ == "__main__":
    timed = sample(JOBS[sys.argv[1]](np.random.default_rng(0)))
    print(json.dumps({**timed, "peer": f"JAX on {jax.devices()[0].device_kind}"}))
