import { mapValues } from "../arithmetic";
import type { Machine } from "../engine";
import type { Program } from "../graph";
import { checkedMachine, type Runner } from "./checked";

/** A program in memory that the garbage collector cannot see. */
export interface Resident extends Runner {
  release(): void;
}

/** What a machine keeps while it is not resident. It lives as long as the machine does. */
interface Luggage {
  readonly variables: Program["variables"];
  saved?: Record<string, Float64Array>;
}

interface Stay {
  readonly resident: Resident;
  readonly bytes: number;
  /** A host's map may run other machines in the middle of a routine. */
  isRunning: boolean;
}

const MOST_RESIDENTS = 512;

/**
 * Why a machine on a device needs no freeing. Before another moves in, those that are garbage are released, and so are
 * the longest idle while the total is over budget. Such a machine's variables wait on the host for its next use.
 */
export class Residents {
  /** In order of last use. */
  readonly #stays = new Map<WeakRef<Luggage>, Stay>();

  constructor(private readonly budget: number) {}

  /** `moveIn` gives the program with its variables at zero. */
  load(program: Program, bytes: number, moveIn: () => Resident): Machine {
    const luggage: Luggage = { variables: program.variables };
    const key = new WeakRef(luggage);
    const enter = (): Stay => {
      let stay = this.#stays.get(key);
      if (!stay) {
        this.#makeRoom(bytes);
        stay = { resident: moveIn(), bytes, isRunning: false };
        for (const name in luggage.saved) stay.resident.write(name, luggage.saved[name]);
        luggage.saved = undefined;
      }
      this.#stays.delete(key);
      this.#stays.set(key, stay);
      return stay;
    };
    return checkedMachine(program, {
      write: (variable, values) => enter().resident.write(variable, values),
      read: (variable) => enter().resident.read(variable),
      run(routine, times) {
        const stay = enter();
        stay.isRunning = true;
        try {
          stay.resident.run(routine, times);
        } finally {
          stay.isRunning = false;
        }
      },
    });
  }

  #makeRoom(bytes: number): void {
    for (const [key, stay] of this.#stays) if (!key.deref()) this.#evict(key, stay);
    let total = [...this.#stays.values()].reduce((sum, stay) => sum + stay.bytes, bytes);
    for (const [key, stay] of this.#stays) {
      if (total <= this.budget && this.#stays.size < MOST_RESIDENTS) return;
      if (stay.isRunning) continue;
      this.#evict(key, stay);
      total -= stay.bytes;
    }
  }

  #evict(key: WeakRef<Luggage>, { resident }: Stay): void {
    const luggage = key.deref();
    if (luggage) luggage.saved = mapValues(luggage.variables, (_, name) => resident.read(name));
    this.#stays.delete(key);
    resident.release();
  }
}
