// The recovery package's own file, with the names added, so that `loadModel` reads it too.
import { loadModel, type Model } from "@sparsetune/recovery";
import { seal } from "@sparsetune/tuner";
import { readJson } from "../files/json";

export interface NamedModel {
  readonly model: Model;
  readonly target: string;
  readonly columns: readonly string[];
}

export function toModelFile({ model, ...names }: NamedModel): string {
  const saved = model.toJSON();
  return `${JSON.stringify(seal(saved, { ...names, ...saved.content }), null, 2)}\n`;
}

export function readModelFile(path: string): Promise<NamedModel> {
  return readJson(path, (saved) => {
    const model = loadModel(saved);
    const { target, columns } = (saved as { content: Partial<NamedModel> }).content;
    if (target === undefined || !columns)
      throw new Error("it has no column names. Save it with sparsetune regress --save");
    return { model, target, columns };
  });
}
