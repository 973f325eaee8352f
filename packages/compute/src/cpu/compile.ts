import { expectToFit, type Matrix } from "@sparsetune/linalg";
import { INSTRUCTION_WORDS } from "../../assembly/opcodes";
import { mapValues } from "../arithmetic";
import { type Memory, type Placed, placeRoutine, placeVariables } from "../backend/place";
import type { Precision } from "../engine";
import type { Application, Graph, Program } from "../graph";
import { type Context, encode, encodeCopy } from "./encode";
import { fuse } from "./fuse";
import { type PosteriorData, storePosteriorData } from "./posterior-data";
import { pretranspose } from "./pretranspose";

export interface HostCall {
  readonly operation: Application;
  readonly from: Placed;
  readonly to: Placed;
}

/** A run of instructions, and the call that interrupts it. */
export interface Stage {
  readonly address: number;
  readonly count: number;
  readonly call?: HostCall;
}

export interface Executable extends Memory {
  readonly routines: Readonly<Record<string, readonly Stage[]>>;
}

export function compile(program: Program, precision: Precision, origin: number): Executable {
  const memory = placeVariables(program, precision, origin);
  const { layout } = memory;

  const stored = [new Map<Matrix, PosteriorData>(), new Map<Matrix, PosteriorData>()];
  function posteriorData(matrix: Matrix, rowForm: boolean): PosteriorData {
    const known = stored[Number(rowForm)];
    const data = known.get(matrix) ?? storePosteriorData(layout, matrix, rowForm);
    known.set(matrix, data);
    return data;
  }

  const context = { bytesPerValue: layout.bytesPerValue, posteriorData };
  const routines = mapValues(program.routines, (graph) => compileRoutine(graph, memory, context));
  expectToFit(layout.end);
  return { ...memory, routines };
}

function compileRoutine(graph: Graph, memory: Memory, context: Context): Stage[] {
  const code: number[] = [];
  const stages: Stage[] = [];
  const endStage = (call?: HostCall): void => {
    const words = new Int32Array(code.splice(0));
    stages.push({ address: memory.layout.store(words, "int32"), count: words.length / INSTRUCTION_WORDS, call });
  };
  const steps = fuse(graph).map((task) => ({ ...pretranspose(task), outputs: [task.node] }));
  placeRoutine(graph, steps, memory, {
    step(task, locate) {
      const { node, operands, outputs } = task;
      const out = locate(outputs[0]);
      const { operation } = node;
      if (operation.kind === "apply") endStage({ operation, from: locate(operands[0]), to: out });
      else code.push(...encode(task, out, operands.map(locate), context));
    },
    copy(copies) {
      code.push(...copies.flatMap(encodeCopy));
    },
  });
  endStage();
  return stages;
}
