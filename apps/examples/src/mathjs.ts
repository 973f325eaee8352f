// Finds two tones from 24 of a signal's 64 samples, with mathjs values going in and coming out.
import { randomStream } from "@sparsetune/linalg";
import { recover, toMathjs } from "@sparsetune/recovery";
import * as math from "mathjs";

const N = 64;
const times = Array.from(randomStream(1).permutation(N)).slice(0, 24);
const tone = (frequency: number, time: number): math.Complex =>
  math.complex({ r: 1, phi: (2 * Math.PI * frequency * time) / N });

const a = math.matrix(times.map((time) => Array.from({ length: N }, (_, frequency) => tone(frequency, time))));
const spectrum = math.matrix(math.zeros(N)).set([5], math.complex(2, -1)).set([41], 0.5);
const y = math.multiply(a, spectrum);

const { x, support } = recover(a, y);
const found: math.Matrix = toMathjs(x, math);

for (const frequency of support) console.log(`Tone ${frequency}: ${math.round(found.get([frequency]), 3)}`);
console.log(`Residual: ${math.format(math.norm(math.subtract(math.multiply(a, found), y)), 2)}`);
