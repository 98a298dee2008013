import type { Edit } from "@dabira/core/internal";
import { isMap, parseDocument } from "yaml";
import type { Outcome } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { isText, passageOf, turnFields, withLineFeeds } from "../yaml/scalars.ts";

/** Tags, slugs and the like make addresses, so only these are text. */
const TEXT_KEYS = /^(?:title|subtitle|linktitle|description|summary|excerpt|abstract|author)$/i;

/** Reads YAML that runs from the start of the source to `end`. YAML that is broken is left alone. */
export function readFrontMatter(
  source: string,
  end: number,
): { passages: Passage[]; turn(outcome: Outcome): Edit[] } {
  const { contents, errors } = parseDocument(withLineFeeds(source.slice(0, end)), { uniqueKeys: false });
  const fields = errors.length === 0 && isMap(contents) ? contents : undefined;
  const passages = (fields?.items ?? []).flatMap(({ key, value }) => {
    if (!isText(value) || !TEXT_KEYS.test(String(key))) return [];
    // A page shows these as running text, wherever their lines end.
    const type = value.type === "BLOCK_LITERAL" ? "BLOCK_FOLDED" : value.type;
    return passageOf(source, { type, range: value.range }, fields?.flow ?? false);
  });
  return { passages, turn: (outcome) => turnFields(source, fields, outcome) };
}
