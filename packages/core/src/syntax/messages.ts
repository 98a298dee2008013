import { matchesOf, type Range } from "../mapped-text.ts";
import { ICU_CHOICE } from "./literals.ts";

const OPENS_CHOICE = new RegExp(`^${ICU_CHOICE}`);
const BRACE = /[{}]/g;

/** The branches of a line that is one ICU plural or select and nothing else. Each is a text of its own. */
export function branchesOf(line: string): Range[] | undefined {
  if (line[0] !== "{" || !OPENS_CHOICE.test(line)) return undefined;
  const branches: Range[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of matchesOf(line, BRACE)) {
    depth += brace === "{" ? 1 : -1;
    if (brace === "{" && depth === 2) start = index + 1;
    else if (brace === "}" && depth === 1 && index > start) branches.push({ start, end: index });
    else if (depth === 0) return index === line.length - 1 ? branches : undefined;
  }
  return undefined;
}
