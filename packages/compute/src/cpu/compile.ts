import { expectToFit, type Matrix } from "@sparsetune/linalg";
import { INSTRUCTION_WORDS } from "../../assembly/opcodes";
import { mapValues } from "../arithmetic";
import type { Layout } from "../backend/layout";
import { type Memory, type Placed, placeRoutine, placeVariables } from "../backend/place";
import type { Precision } from "../engine";
import type { Application, Graph, Program } from "../graph";
import { type Context, encode } from "./encode";
import { encodeCopies } from "./encode-chain";
import { fuse } from "./fuse";
import { Panels } from "./panels";
import { type PosteriorData, storePosteriorData } from "./posterior-data";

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
  /** To run once the constants are in memory. */
  readonly setUp: Stage;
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

  const context = { layout, panels: new Panels(layout), posteriorData };
  const routines = mapValues(program.routines, (graph) => compileRoutine(graph, memory, context));
  const setUp = storeStage(layout, context.panels.setUp);
  expectToFit(layout.end);
  return { ...memory, setUp, routines };
}

function compileRoutine(graph: Graph, memory: Memory, context: Context): Stage[] {
  const code: number[][] = [];
  const stages: Stage[] = [];
  const endStage = (call?: HostCall): void => {
    stages.push({ ...storeStage(memory.layout, code.splice(0).flat()), call });
  };
  placeRoutine(graph, fuse(graph), memory, {
    step(task, locate) {
      const { operation } = task.node;
      if (operation.kind === "apply") endStage({ operation, from: locate(task.operands[0]), to: locate(task.node) });
      else code.push(encode(task, locate, context));
    },
    copy(copies) {
      code.push(encodeCopies(memory.layout, copies));
    },
  });
  endStage();
  return stages;
}

function storeStage(layout: Layout, code: readonly number[]): Stage {
  return { address: layout.store(new Int32Array(code), "int32"), count: code.length / INSTRUCTION_WORDS };
}
