import { checkOptions, type Engine, is, otherLanguage } from "@dabira/core/internal";
import { REWRITE_OPTIONS, rewrite, tokenLimit } from "@dabira/neural/internal";
import { type RewriteOptions, toModelText } from "@dabira/neural/pretrained";
import type { ChatClient } from "./chat.ts";
import { CLIENT } from "./chat.ts";
import { EXAMPLES, type Example, type Goal, promptFor } from "./prompts.ts";

export interface LlmOptions extends RewriteOptions {
  client: ChatClient;
  /** Pairs in the direction that will be asked for, of which three are shown. Default: our own sentences. */
  examples?: readonly Example[];
}

const MAX_CHARACTERS = 500;

const isExample = (example?: Example): boolean =>
  typeof example?.source === "string" && typeof example.target === "string";

const EXAMPLE_LIST = is.suchThat(
  "an array of { source, target }",
  (list) => Array.isArray(list) && list.every(isExample),
);

/**
 * An LLM as an engine, prompted with three examples. It sends the text to the client's endpoint, without the
 * links and the words in other scripts.
 *
 * @example
 * const engine = createLlmEngine({ client: createChatClient({ model: "qwen3" }) });
 * await createTransliterator({ engine }).transliterate("Салом");
 */
export function createLlmEngine(options: LlmOptions): Engine {
  checkOptions(options, { client: CLIENT, ...REWRITE_OPTIONS, examples: EXAMPLE_LIST });
  const { client, task, examples = [] } = options;
  const name = `llm:${client.model}`;

  function examplesFor(goal: Goal): Example[] {
    const [from, to] = goal === "formal" ? (["fa", "fa"] as const) : [otherLanguage(goal), goal];
    return [...examples, ...EXAMPLES[goal]].map(({ source, target }) => ({
      source: toModelText(source, from),
      target: toModelText(target, to),
    }));
  }

  return {
    name,
    convert(segments, request) {
      const goal = task === "formalize" ? "formal" : request.to;
      const shown = examplesFor(goal);
      const requestFor = (text: string) => ({
        messages: promptFor(text, goal, shown),
        maxTokens: tokenLimit(text),
      });
      const write = (texts: readonly string[], signal?: AbortSignal) =>
        client.ask(texts.map(requestFor), { signal });
      return rewrite({ name, maxCharacters: MAX_CHARACTERS, write }, segments, request, options);
    },
  };
}
