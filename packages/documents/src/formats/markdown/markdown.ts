import type { Edit, Range } from "@dabira/core/internal";
import type { Kept, Outcome, Part } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { readHtml } from "../html/html.ts";
import { type Anchors, anchorsOf, followAnchors } from "./anchors.ts";
import { htmlIn, parseMarkdown } from "./parse.ts";
import { Prose } from "./prose.ts";

/** YAML between `---` lines, or TOML between `+++` lines. The group is YAML's first line and its fields. */
const FRONT_MATTER =
  /^(\ufeff?---[ \t]*\r?\n(?=#|[^\s:][^:\n]*:).*?\n)(?:---|\.\.\.)[ \t]*(?=[\r\n]|$)|^\ufeff?\+\+\+\r?\n.*?\n\+\+\+|^\ufeff/s;

const CODE = /^(?:FencedCode|CodeBlock|InlineCode)$/;
const HREF = /(?<=\shref=["'])[^"'<>]*#[^"'<>]+/gi;

export interface MarkdownPart extends Part {
  /** How the anchors of its headings change, once those are converted. */
  anchors(): Anchors;
  headings: Passage[];
}

export async function readMarkdown(source: string): Promise<MarkdownPart> {
  const [head = "", yaml] = FRONT_MATTER.exec(source) ?? [];
  const front = yaml ? (await import("./front-matter.ts")).readFrontMatter(source, yaml.length) : undefined;
  const tree = parseMarkdown(source, head.length);
  const markup = htmlIn(source, tree);
  const html = markup ? readHtml(source, "html", markup) : undefined;

  const labels = new Set<string>();
  const kept: Kept[] = [...(html?.kept ?? [])];
  const addresses: Range[] = Array.from(markup?.matchAll(HREF) ?? [], ({ 0: address, index }) => ({
    start: index,
    end: index + address.length,
  }));
  tree.iterate({
    enter({ name, node, from, to }) {
      if (CODE.test(name)) kept.push({ start: from, end: to, reason: "code" });
      if (name === "URL") addresses.push({ start: from, end: to });
      if (name === "LinkReference") labels.add(Prose.keyOf(source, node.getChild("LinkLabel")!));
    },
  });
  const prose = new Prose(source, labels, html?.kept ?? []);
  prose.readBlock(tree.topNode);
  const anchors = (): Anchors => anchorsOf(source, prose.headings);

  function relink({ anchorsIn }: Outcome): Edit[] {
    const own = addresses.length > 0 ? anchors() : undefined;
    return followAnchors(source, addresses, (path) => (path ? anchorsIn?.(path) : own));
  }

  return {
    source,
    kept,
    anchors,
    headings: prose.headings,
    passages: [front?.passages ?? [], prose.passages, html?.passages ?? []].flat(),
    revise: (outcome) => [
      ...prose.repairs.flatMap((repair) => repair()),
      ...(html?.revise(outcome) ?? []),
      ...relink(outcome),
      ...(outcome.to && outcome.isMostlyTurned && front ? front.turn(outcome.to) : []),
    ],
  };
}
