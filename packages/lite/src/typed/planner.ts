import type { Plan, Planner } from "@dabira/core/internal";
import { planner } from "@dabira/rules/internal";

/** The usual steps, after one that puts back Tajik's letters. The caller says when that model is loaded. */
export function restoringPlanner(loadMend: Plan["loadMend"]): Planner {
  return (defaults) => {
    const planFor = planner(defaults);
    return (options) => Object.assign(planFor(options), { loadMend });
  };
}
