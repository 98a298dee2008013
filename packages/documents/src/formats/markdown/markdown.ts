import type { Part } from "../../text/part.ts";
import { readHtml } from "../html/html.ts";
import { htmlIn, parseMarkdown } from "./parse.ts";
import { Prose } from "./prose.ts";

/** YAML between `---` lines, or TOML between `+++` lines. The group is YAML's first line and its fields. */
const FRONT_MATTER =
  /^(\ufeff?---[ \t]*\r?\n(?=#|[^\s:][^:\n]*:).*?\n)(?:---|\.\.\.)[ \t]*(?=[\r\n]|$)|^\ufeff?\+\+\+\r?\n.*?\n\+\+\+|^\ufeff/s;

export async function readMarkdown(source: string): Promise<Part> {
  const [head = "", yaml] = FRONT_MATTER.exec(source) ?? [];
  const front = yaml ? (await import("./front-matter.ts")).readFrontMatter(source, yaml.length) : undefined;
  const tree = parseMarkdown(source, head.length);
  const markup = htmlIn(source, tree);
  const html = markup ? readHtml(source, "html", markup) : undefined;

  const labels = new Set<string>();
  tree.iterate({
    enter({ name, node }) {
      if (name === "LinkReference") labels.add(Prose.keyOf(source, node.getChild("LinkLabel")!));
    },
  });
  const prose = new Prose(source, labels, html?.kept ?? []);
  prose.readBlock(tree.topNode);

  return {
    source,
    passages: [front?.passages ?? [], prose.passages, html?.passages ?? []].flat(),
    revise: (outcome) => [
      ...prose.repairs.flatMap((repair) => repair()),
      ...(html?.revise(outcome) ?? []),
      ...((outcome.to && front?.turn(outcome.to)) ?? []),
    ],
  };
}
