import { pause } from "@dabira/core/internal";
import type { ModelFolder, Runtime } from "@dabira/neural";
import { openNetwork, readModel } from "@dabira/neural/internal";
import { shipped } from "#shipped/formal";
import type { Choice } from "../rules/choice.ts";
import { createEncoder, FEATURES, FORMAL_MODEL, runsOf } from "../rules/features.ts";
import { parseLexicon } from "../rules/lexicon.ts";
import { joinLooseParts } from "../rules/loose-parts.ts";
import { createReader, type FormalReading, type Reader } from "../rules/readings.ts";
import { type Token, tokenize } from "../rules/tokens.ts";

/** The formalizer's model: the rules with their lexicon, and the network that weighs their readings in context. */
export interface Chooser {
  reader: Reader;
  /** For each token of a line that `toSegment` has normalized and masked. */
  choose(segment: string, signal?: AbortSignal): Promise<Choice[]>;
  release(): Promise<void>;
}

/** The first column is for training. */
const WIDTH = FEATURES.length + 1;

/** The network sees costs only in steps, so a little of each is charged again. Chosen on held-out rows. */
const COST_WEIGHT = 0.2;
/** The network is too sure of itself. This gave the lowest loss on held-out rows. */
const TEMPERATURE = 2;

function weigh(options: readonly FormalReading[], scores: readonly number[]): Choice["readings"] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp((score - top) / TEMPERATURE));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return options
    .map((reading, at) => ({ reading, confidence: weights[at]! / total }))
    .sort((a, b) => b.confidence - a.confidence);
}

export async function loadChooser(runtime: Runtime, folder: ModelFolder | undefined): Promise<Chooser> {
  const { name, format, files } = FORMAL_MODEL;
  const model = await readModel(folder, name, { format, fields: [], find: shipped });
  const [lexicon, inventory] = await Promise.all([
    model.readText(files.lexicon),
    model.readText(files.inventory),
  ]);
  const reader = createReader(parseLexicon(lexicon));
  const { encode, columnOf } = createEncoder(JSON.parse(inventory), reader);
  const network = await openNetwork(runtime, model, files.network);

  // One run at a time: int8 takes its scale from the whole input, so a batch would let lines change each other.
  async function chooseRun(tokens: readonly Token[]): Promise<Choice[]> {
    const features = new Int32Array(tokens.length * WIDTH);
    for (const [at, token] of tokens.entries()) features.set(encode(token), at * WIDTH + 1);
    const output = await network.run({
      features: new network.Tensor("int32", features, [tokens.length, 1, WIDTH]),
    });
    const scores = output.scores!.data as Float32Array;
    const columns = scores.length / tokens.length;
    return tokens.map((token, at) => {
      const options = token.isWord ? reader.read(token.text).options : [];
      if (options.length < 2)
        return { token, readings: options.map((reading) => ({ reading, confidence: 1 })) };
      return {
        token,
        readings: weigh(
          options,
          options.map(({ label, cost }) => scores[at * columns + columnOf(label)]! - COST_WEIGHT * cost),
        ),
      };
    });
  }

  return {
    reader,
    async choose(segment, signal) {
      const choices: Choice[] = [];
      for (const run of runsOf(joinLooseParts(segment, tokenize(segment), reader))) {
        choices.push(...(await chooseRun(run)));
        await pause(signal);
      }
      return choices;
    },
    release: network.release,
  };
}
