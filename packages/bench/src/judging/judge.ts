import { checkOptions, DabiraError, is } from "@dabira/core/internal";
import type { AskOptions, ChatClient, Reply } from "../llm/chat.ts";
import { CLIENT } from "../llm/chat.ts";
import { type Comparison, itemsOf } from "./comparison.ts";
import { FORMS, type Form, judgePrompt, readGrades } from "./judge-prompt.ts";

export interface Verdict {
  line: number;
  form: Form;
  /** The system whose output was shown first. */
  first: string;
  /** In the order of `systems`, whichever was shown first. Absent if the reply could not be read. */
  grades?: [number, number];
  problem?: Exclude<Reply["status"], "complete"> | "malformed";
  reply: string;
}

export interface Judgement {
  model: string;
  systems: [string, string];
  /** Four for each item: both forms of the prompt, in both orders. */
  verdicts: Verdict[];
}

export interface JudgeOptions extends AskOptions {
  client: ChatClient;
}

/**
 * Has an LLM grade two systems' formal outputs from 1 to 10. It sends the texts to the client's endpoint.
 *
 * @example
 * const judgement = await judge({ sources, outputs: { ours, theirs } }, { client });
 * console.log(formatJudgeReport(judgeReport(judgement)));
 */
export async function judge(comparison: Comparison, options: JudgeOptions): Promise<Judgement> {
  checkOptions(options, { client: CLIENT, signal: is.signal, onProgress: is.callback });
  const { client, ...asking } = options;
  const { systems, items } = itemsOf(comparison);
  if (systems.length !== 2) {
    throw new DabiraError("INVALID_INPUT", `The judge compares two systems, not ${systems.length}.`);
  }
  const questions = items.flatMap((item) =>
    FORMS.flatMap((form) => [0, 1].map((first) => ({ ...item, form, first }))),
  );
  const replies = await client.ask(
    questions.map(({ form, source, outputs, first }) =>
      judgePrompt(form, source, outputs[first]!, outputs[1 - first]!),
    ),
    asking,
  );
  const verdicts = questions.map(({ line, form, first }, index): Verdict => {
    const { status, text: reply } = replies[index]!;
    const asked = { line, form, first: systems[first]! };
    if (status !== "complete") return { ...asked, problem: status, reply };
    const shown = readGrades(reply);
    if (!shown) return { ...asked, problem: "malformed", reply };
    return { ...asked, grades: [shown[first]!, shown[1 - first]!], reply };
  });
  return { model: client.model, systems: [systems[0]!, systems[1]!], verdicts };
}
