import { messageOf } from "../terminal/exit";
import { print, printJson } from "../terminal/print";
import { aligned } from "../terminal/text";
import { CHECKS, type Finding } from "./checks";

export async function runDoctor({ json }: { json?: boolean }): Promise<void> {
  const findings: Record<string, Finding> = {};
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      findings[name] = await check();
    } catch (error) {
      findings[name] = { found: `broken: ${messageOf(error)}` };
      process.exitCode = 1;
    }
  }
  const rows = Object.entries(findings).flatMap(([name, { found, advice }]) => [
    [name, found],
    ...(advice ? [["", advice]] : []),
  ]);
  if (json) printJson(findings);
  else print(aligned(rows));
}
