import { messageOf, pause } from "@dabira/core/internal";
import type { Tensor } from "@huggingface/transformers";
import { openFolder, type Target } from "./folder.ts";
import { loadLibrary } from "./library.ts";
import { type Answer, tokenLimit, type Writer } from "./rewrite.ts";

/** A step reads all the weights, whether for one line or for many. */
const BATCH = 16;
/** Over the base model's own settings. An end mark forced at the limit would hide that a reply was cut off. */
const GREEDY = {
  do_sample: false,
  num_beams: 1,
  no_repeat_ngram_size: 0,
  forced_eos_token_id: null as never,
};

/** Greedy decoding of an exported model, by transformers.js. */
export async function loadWriter(
  models: string,
  to: Target,
  threads = 1,
): Promise<Writer & { release(): Promise<void> }> {
  const { manifest, path, read, corrupt } = await openFolder(models, to);
  const library = await loadLibrary();
  const readJson = async (file: string) => JSON.parse(new TextDecoder().decode(await read(file)));
  const config = await readJson("config.json");
  const isCausal = !config.is_encoder_decoder;
  const positions: number = config.n_positions ?? config.max_position_embeddings ?? Number.POSITIVE_INFINITY;
  const tokenizer = new library.PreTrainedTokenizer(await readJson("tokenizer.json"), {
    eos_token: manifest.endToken,
    pad_token: manifest.padToken,
  });
  tokenizer.padding_side = isCausal ? "left" : "right";
  const network = await (isCausal ? library.AutoModelForCausalLM : library.AutoModelForSeq2SeqLM)
    .from_pretrained(path, {
      local_files_only: true,
      device: "cpu",
      dtype: "fp32",
      session_options: { intraOpNumThreads: threads },
    })
    .catch((cause: unknown) => {
      throw corrupt("onnx", messageOf(cause), cause);
    });
  const end = BigInt(tokenizer.eos_token_id);

  async function writeBatch(texts: string[], signal?: AbortSignal): Promise<Answer[]> {
    const inputs = tokenizer(texts, { padding: true });
    const start = isCausal ? inputs.input_ids.dims[1]! : 1;
    const limits = texts.map((text) => start + tokenLimit(text));
    const isOver = (ids: bigint[], row: number): boolean =>
      ids.includes(end, start) || ids.length >= Math.min(limits[row]!, positions) || signal?.aborted === true;
    // The library's own test looks at the last token only, so it would go on with rows that have ended.
    const stop = new library.StoppingCriteria();
    stop._call = (batch) => (batch as unknown as bigint[][]).map(isOver);
    const settings = { ...GREEDY, max_length: Math.max(...limits), stopping_criteria: [stop] };
    const rows = (await network.generate({ ...inputs, ...settings })) as Tensor;
    return (rows.tolist() as bigint[][]).map((row, index) => {
      const ids = row.slice(start, limits[index]);
      const kept = (ids.includes(end) ? ids.slice(0, ids.indexOf(end) + 1) : ids).map(Number);
      const text = tokenizer.decode(kept, { skip_special_tokens: true, clean_up_tokenization_spaces: false });
      return { status: !ids.includes(end) ? "cut-off" : text.trim() ? "complete" : "empty", text };
    });
  }

  return {
    name: manifest.base,
    maxCharacters: manifest.maxCharacters,
    async write(texts, signal) {
      const answers: Answer[] = texts.map(() => ({ status: "refused", text: "" }));
      const fitting = texts
        .map((text, index) => ({ text, index, size: tokenizer.encode(text).length }))
        .filter(({ size }) => size < positions)
        .sort((a, b) => a.size - b.size);
      for (let first = 0; first < fitting.length; first += BATCH) {
        const batch = fitting.slice(first, first + BATCH);
        const written = await writeBatch(
          batch.map(({ text }) => text),
          signal,
        );
        await pause(signal);
        for (const [at, { index }] of batch.entries()) answers[index] = written[at]!;
      }
      return answers;
    },
    async release() {
      await network.dispose();
    },
  };
}
