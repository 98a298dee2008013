// The step that takes a block's lines through the engine, and has the verse among them read by its metre.
import {
  type Conversion,
  type Engine,
  type EngineRequest,
  findStanzas,
  type Plan,
  type Work,
} from "@dabira/core/internal";
import { withArabic } from "./arabic.ts";
import { DOUBT, doubtOf, oddsOf } from "./recognize.ts";
import type { Row } from "./rows.ts";
import { readStanza } from "./stanza.ts";

/** A longer line cannot be a row of verse, whatever the caller says. */
const LONGEST_ROW = 400;

/** The odds by diction from which a row or two are searched. A quick engine would lose more of its speed to searches. */
const WORTH_A_SEARCH = { slow: 0, quick: 2 };

/** The rows that are read together. If the caller says that all is verse, a row in no stanza is read alone. */
function stanzasOf(text: string, rows: readonly Row[], isVerse: boolean): Row[][] {
  const found = findStanzas(text);
  const stanzas: Row[][] = found.map(() => []);
  let next = 0;
  for (const row of rows) {
    const { start, original } = row.line;
    while (found[next] && found[next]!.end <= start) next++;
    if (found[next] && found[next]!.start <= start) stanzas[next]!.push(row);
    else if (isVerse && original.length <= LONGEST_ROW) stanzas.push([row]);
  }
  return stanzas;
}

const UNANSWERED: Conversion = { text: "" };

/** Gives rows the engine's answers. If it gives too few or too many, they come back for the caller to refuse. */
function* ask(rows: Row[], engine: Engine, request: EngineRequest): Work<Conversion[] | undefined> {
  if (rows.length === 0) return undefined;
  const answers = (yield engine.convert(
    rows.map(({ line }) => line.segment.text),
    request,
  )) as Conversion[];
  if (answers.length !== rows.length) return answers;
  for (const [at, row] of rows.entries()) row.answer = answers[at]!;
  return undefined;
}

/** The step that reads verse: all lines if `isVerse`, and otherwise the runs of them that share a metre. */
export function verseReader(isVerse: boolean): NonNullable<Plan["readLines"]> {
  return function* (job, engine, request) {
    const rows = job.lines
      .filter((line) => line.hasLetters)
      .map((line): Row => ({ line, answer: UNANSWERED }));
    const stanzas = stanzasOf(job.text, rows, isVerse);
    const isSlow = engine.name === "neural";
    const least = isSlow ? WORTH_A_SEARCH.slow : WORTH_A_SEARCH.quick;
    // The network takes longer to read a line again than to list the alternatives of every line. Lite does not.
    const isEager = isSlow && !request.explain;
    const likely = isEager ? stanzas.filter((stanza) => isVerse || oddsOf(stanza) >= least).flat() : [];
    let faulty = yield* ask(likely, engine, { ...request, explain: true });
    const rest = rows.filter(({ answer }) => answer === UNANSWERED);
    // Not `??`, which the CommonJS build turns into a function, where nothing can yield.
    if (!faulty) faulty = yield* ask(rest, engine, request);
    if (faulty) return faulty.length === rows.length ? [] : faulty;
    for (const stanza of stanzas) {
      const aligned = stanza.filter(({ answer }) => answer.alignment);
      const doubt = isVerse ? DOUBT.said : doubtOf(aligned, least);
      if (doubt !== undefined) yield* readStanza(aligned, isVerse, doubt, engine, request);
    }
    return rows.map(({ line, answer }) => withArabic(line.segment.text, answer));
  };
}
