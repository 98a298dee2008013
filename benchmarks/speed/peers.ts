// Our engines and normalize against their peers, on one thread each. PYTHON has benchmarks/peers/requirements.txt.
// node scripts/run-ts.mjs benchmarks/speed/peers.ts DATA [NAMES OF OURS…]
import { execFileSync } from "node:child_process";
import { type Language, otherLanguage } from "@dabira/core/internal";
import { createTransliterator, normalize } from "dabira";
import { transliterate as lite } from "dabira/lite";
import { nodeRuntime } from "dabira/node";
import { transliterate as plainTable } from "transliteration";
import Virastar from "virastar";
import { headOf, inputsOf, readBook, sentencesOf } from "./inputs.ts";
import { type Convert, printHeader, printRow, rateOf, rounded } from "./measure.ts";

const [data = "", ...chosen] = process.argv.slice(2);

/** Gives characters a second. */
type System = (inputs: string[]) => Promise<number>;

const cutTo = (inputs: string[], length: number): string[] =>
  inputs.map((input) => (input.length > length ? headOf(input, length) : input));

/** `slice` is how much of the book a slow system is timed on. */
function inNode(convert: Convert, slice = Infinity): System {
  return async (inputs) => {
    // Warmed up on other text than it is timed on, but for the book.
    await rateOf(convert, cutTo(inputs.slice(-Math.ceil(inputs.length / 3)), 5000), 1);
    return rateOf(convert, cutTo(inputs.slice(0, Math.ceil((2 * inputs.length) / 3)), slice));
  };
}

/** These peers are given sentences, and are not charged for the splitting. */
function inPython(name: string, slice: number): System {
  return async (inputs) => {
    const jobs = cutTo(inputs.slice(0, inputs[0]!.length > 1000 ? 10 : 300), slice).map((text) => {
      const sources = sentencesOf(text);
      return { sources, lengths: lite(sources).map(({ length }) => length) };
    });
    const options = { input: JSON.stringify(jobs), encoding: "utf8" } as const;
    return Number(
      execFileSync(process.env.PYTHON ?? "python3", ["benchmarks/peers/time_peer.py", name], options),
    );
  };
}

const virastar = new Virastar();
const OURS: Record<string, System> = {
  "neural, native": inNode(createTransliterator({ runtime: nodeRuntime }).transliterate),
  "neural, wasm": inNode(createTransliterator().transliterate, 100_000),
  lite: inNode(lite),
  table: inNode(createTransliterator({ engine: "table" }).transliterate),
  normalize: inNode(normalize),
};
const PAIRS: { ours: string; peer: string; system: System; from?: Language }[] = [
  { ours: "neural, native", peer: "CTranslate2, fastest", system: inPython("fastest", 100_000) },
  { ours: "neural, native", peer: "CTranslate2, beam 5", system: inPython("published", 5000) },
  { ours: "neural, wasm", peer: "TG2FA", system: inPython("tg2fa", 2000), from: "tg" },
  { ours: "lite", peer: "transliteration", system: inNode(plainTable) },
  { ours: "table", peer: "transliteration", system: inNode(plainTable) },
  { ours: "normalize", peer: "virastar", system: inNode((text) => virastar.cleanup(text)), from: "fa" },
];

console.log("The ratio, and characters a second: ours / the peer's.");
printHeader("ours", "peer", "to", "sentence", "article", "book");
for (const from of ["fa", "tg"] as const) {
  const sizes = Object.values(inputsOf(readBook(data, from)));
  const known = new Map<string, number[]>();
  const ratesOf = async (system: System): Promise<number[]> => {
    const rates: number[] = [];
    for (const inputs of sizes) rates.push(await system(inputs));
    return rates;
  };
  for (const { ours, peer, system, from: only = from } of PAIRS) {
    if (only !== from || (chosen.length > 0 && !chosen.includes(ours))) continue;
    known.set(ours, known.get(ours) ?? (await ratesOf(OURS[ours]!)));
    const theirs = await ratesOf(system);
    const cells = known
      .get(ours)!
      .map((rate, at) => `${rounded(rate / theirs[at]!)}x (${rounded(rate)} / ${rounded(theirs[at]!)})`);
    printRow(ours, peer, ours === "normalize" ? "" : otherLanguage(from), ...cells);
  }
}
