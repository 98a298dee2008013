import { DabiraError, messageOf } from "@dabira/core";

// The parts of @huggingface/transformers that are used. Its own types would need it installed.
export interface Tokenizer {
  (texts: string[], options: { padding: true }): { input_ids: { dims: number[] } };
  padding_side: "left" | "right";
  eos_token_id: number;
  encode(text: string): number[];
  decode(ids: number[], options: { skip_special_tokens: true; clean_up_tokenization_spaces: false }): string;
}

export interface Network {
  generate(options: object): Promise<{ tolist(): bigint[][] }>;
  dispose(): Promise<unknown>;
}

interface NetworkKind {
  from_pretrained(folder: string, options: object): Promise<Network>;
}

export interface Library {
  PreTrainedTokenizer: new (definition: object, config: object) => Tokenizer;
  AutoModelForSeq2SeqLM: NetworkKind;
  AutoModelForCausalLM: NetworkKind;
}

/** In a constant, so that bundlers do not go looking for an optional peer. */
const NAME = "@huggingface/transformers";

export function loadLibrary(): Promise<Library> {
  // It brings native ONNX Runtime, which sends telemetry unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return import(/* @vite-ignore */ /* webpackIgnore: true */ NAME).catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n")[0]!;
    const advice = /libonnxruntime.*version/.test(reason)
      ? 'A process can load only one onnxruntime-node: name one version under "overrides" in package.json.'
      : `Install it with: npm install --ignore-scripts ${NAME}`;
    throw new DabiraError("RUNTIME_MISSING", `Cannot load ${NAME} (${reason}). ${advice}`, { cause });
  });
}
