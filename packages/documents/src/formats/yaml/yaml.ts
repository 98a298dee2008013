import { isCollection, isPair, parseAllDocuments } from "yaml";
import { broken } from "../../errors.ts";
import { checkNesting, checkSize, LIMITS } from "../../limits.ts";
import { type Kept, lineFinder, type Part } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { Fields } from "../fields.ts";
import { isText, passageOf, turnFields, withLineFeeds } from "./scalars.ts";

function parse(source: string): unknown[] {
  checkSize("it holds", source.length, LIMITS.yamlBytes);
  // Looking for repeated keys takes time by the square of their number.
  return parseAllDocuments(withLineFeeds(source), { uniqueKeys: false, prettyErrors: false }).map(
    ({ contents, errors: [error] }) => {
      if (error?.code === "RESOURCE_EXHAUSTION") checkNesting(Infinity);
      if (error)
        throw broken(`line ${lineFinder(source)(error.pos[0])} is not valid YAML: ${error.message}.`, error);
      return contents;
    },
  );
}

export function readYaml(source: string, chosen?: readonly string[]): Part {
  const documents = parse(source);
  const fields = chosen && new Fields(chosen);
  const passages: Passage[] = [];
  const kept: Kept[] = [];

  function visit(node: unknown, path: string, depth: number, isInFlow: boolean): void {
    checkNesting(depth);
    if (isPair(node)) visit(node.value, fields ? `${path}.${node.key}` : "", depth, isInFlow);
    else if (isCollection(node))
      for (const item of node.items) visit(item, path, depth + 1, node.flow ?? false);
    else if (!isText(node)) return;
    else if (fields?.has(path) ?? true) passages.push(passageOf(source, node, isInFlow));
    else kept.push({ start: node.range![0], end: node.range![1], reason: "unchosen" });
  }
  for (const contents of documents) visit(contents, "", 0, false);
  if (source.trim()) fields?.checkAllSeen();

  return {
    source,
    passages,
    kept,
    revise: (outcome) =>
      fields ? [] : documents.flatMap((contents) => turnFields(source, contents, outcome)),
  };
}
