import { join } from "node:path";
import { DabiraError, messageOf } from "@dabira/core/internal";
import type { Settings } from "../experiment/config.ts";
import { runProcess } from "../systems/process.ts";

const VENV =
  process.platform === "win32" ? join(".venv", "Scripts", "python.exe") : join(".venv", "bin", "python");

/** Looks for the packages without loading them, which takes seconds. */
const PROBE = `import importlib.util, sys
missing = [name for name in ("dabira_training", "torch", "onnx") if not importlib.util.find_spec(name)]
sys.exit("it lacks " + ", ".join(missing) if missing else 0)`;

/** A Python that has the training package. */
export async function findPython({ python = process.env.DABIRA_PYTHON, timeout }: Settings): Promise<string> {
  let fault = "";
  for (const candidate of python ? [python] : [VENV, "python", "python3"]) {
    try {
      await runProcess([candidate, "-c", PROBE], { timeout });
      return candidate;
    } catch (error) {
      fault = `${candidate}: ${messageOf(error)}`;
    }
  }
  throw new DabiraError(
    "RUNTIME_MISSING",
    `Training needs Python 3.11 with dabira's training package (${fault}). In a clone of dabira, install it with:\n` +
      "  python3 -m venv .venv && .venv/bin/pip install --editable training\n" +
      "Name another Python with --python or DABIRA_PYTHON.",
  );
}
