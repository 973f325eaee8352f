import type { Precision } from "@sparsetune/compute";
import type { Addon, Attribute, Handle } from "./node/addon";

/** TF_DataType and TF_AttrType, from TensorFlow's C API. */
const TYPES = { float32: 1, float64: 2, int32: 3 } as const;
const ATTRIBUTES = { int: 1, bool: 3, type: 4 } as const;

export const flag = (name: string, value: boolean): Attribute => ({ name, type: ATTRIBUTES.bool, value });
const typed = (name: string, type: keyof typeof TYPES): Attribute => ({
  name,
  type: ATTRIBUTES.type,
  value: TYPES[type],
});

/** TensorFlow's operations, on tensors that are deleted together at the end. */
export class Scope {
  readonly #made = new Set<Handle>();

  private constructor(private readonly addon: Addon) {}

  /** Runs `work`, and deletes every tensor that it made but the one that it returns. */
  static run<Result extends Handle | Float64Array>(addon: Addon, work: (scope: Scope) => Result): Result {
    const scope = new Scope(addon);
    try {
      const result = work(scope);
      scope.#made.delete(result as Handle);
      return result;
    } finally {
      for (const tensor of scope.#made) addon.deleteTensor(tensor);
    }
  }

  /** The same, inside this scope, which takes over the result. */
  inner(work: (scope: Scope) => Handle): Handle {
    return this.#own(Scope.run(this.addon, work));
  }

  #own(tensor: Handle): Handle {
    this.#made.add(tensor);
    return tensor;
  }

  /** TensorFlow infers the type attributes from the inputs. */
  op(name: string, inputs: readonly Handle[], ...attributes: readonly Attribute[]): Handle {
    return this.#own(this.addon.executeOp(name, attributes, inputs, 1)[0].id);
  }

  integers(values: number | readonly number[]): Handle {
    const shape = typeof values === "number" ? [] : [values.length];
    return this.#own(this.addon.createTensor(shape, TYPES.int32, Int32Array.from([values].flat())));
  }

  /** The addon copies no float64, so each goes across as the bits of two float32s. */
  upload(values: ArrayLike<number>, shape: readonly number[], precision: Precision): Handle {
    if (precision === "float32")
      return this.#own(this.addon.createTensor(shape, TYPES.float32, new Float32Array(values)));
    const halves = new Float32Array(new Float64Array(values).buffer);
    return this.op(
      "Bitcast",
      [this.#own(this.addon.createTensor([...shape, 2], TYPES.float32, halves))],
      typed("type", "float64"),
    );
  }

  download(tensor: Handle, precision: Precision): Float64Array {
    if (precision === "float32") return new Float64Array(this.addon.tensorDataSync(tensor));
    return new Float64Array(this.addon.tensorDataSync(this.op("Bitcast", [tensor], typed("type", "float32"))).buffer);
  }

  cast(tensor: Handle, precision: Precision): Handle {
    return this.op("Cast", [tensor], typed("DstT", precision));
  }

  reshape(tensor: Handle, shape: readonly number[]): Handle {
    return this.op("Reshape", [tensor, this.integers(shape)]);
  }

  /** The part from `start` on, along the first axis. A size of −1 takes a whole axis. */
  slice(tensor: Handle, start: number, size: readonly number[]): Handle {
    return this.op("Slice", [
      tensor,
      this.integers(size.map((_, axis) => (axis === 0 ? start : 0))),
      this.integers(size),
    ]);
  }

  sum(tensor: Handle, axis: number): Handle {
    return this.op("Sum", [tensor, this.integers(axis)], flag("keep_dims", true));
  }

  /** Along the first axis. */
  concatenate(parts: readonly Handle[], precision: Precision): Handle {
    if (parts.length === 1) return parts[0];
    const count = { name: "N", type: ATTRIBUTES.int, value: parts.length };
    return this.op("ConcatV2", [...parts, this.integers(0)], count, typed("T", precision), typed("Tidx", "int32"));
  }
}
