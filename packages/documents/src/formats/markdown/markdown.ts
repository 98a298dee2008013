import type { Edit } from "@dabira/core/internal";
import type { Kept, Part } from "../../text/part.ts";
import { readHtml } from "../html/html.ts";
import { type Anchors, anchorsOf, followAnchors } from "./anchors.ts";
import { htmlIn, parseMarkdown } from "./parse.ts";
import { Prose } from "./prose.ts";

/** YAML between `---` lines, or TOML between `+++` lines. The group is YAML's first line and its fields. */
const FRONT_MATTER =
  /^(\ufeff?---[ \t]*(?:\r\n?|\n)(?=#|[^\s:][^:\r\n]*:).*?[\r\n])(?:---|\.\.\.)[ \t]*(?=[\r\n]|$)|^\ufeff?\+\+\+[\r\n].*?[\r\n]\+\+\+|^\ufeff/s;

const CODE = /^(?:FencedCode|CodeBlock|InlineCode)$/;

export async function readMarkdown(source: string): Promise<Part> {
  const [head = "", yaml] = FRONT_MATTER.exec(source) ?? [];
  const front = yaml ? (await import("./front-matter.ts")).readFrontMatter(source, yaml.length) : undefined;
  const tree = parseMarkdown(source, head.length);
  const markup = htmlIn(source, tree);
  const html = markup ? readHtml(source, "html", markup) : undefined;

  const labels = new Set<string>();
  const kept: Kept[] = [...(html?.kept ?? [])];
  tree.iterate({
    enter({ name, node, from, to }) {
      if (CODE.test(name)) kept.push({ start: from, end: to, reason: "code" });
      if (name === "LinkReference") labels.add(Prose.keyOf(source, node.getChild("LinkLabel")!));
    },
  });
  const prose = new Prose(source, labels, html?.kept ?? []);
  prose.readBlock(tree.topNode);

  let anchors: Anchors = new Map();
  const part: Part = {
    source,
    passages: [front?.passages ?? [], prose.passages, html?.passages ?? []].flat(),
    kept,
    anchors: () => anchors,
    revise(outcome) {
      anchors = anchorsOf(source, prose.headings);
      const links = followAnchors(source, tree, (path) => (path ? undefined : anchors));
      part.followed = links;
      return [
        ...prose.repairs.flatMap((repair) => repair()),
        ...(html?.revise(outcome) ?? []),
        ...links,
        ...(front?.turn(outcome) ?? []),
      ];
    },
  };
  return part;
}

/** The edits that point a file's links at the new anchors of other files, which `anchorsIn` tells by their paths. */
export function relink(source: string, anchorsIn: (path: string) => Anchors | undefined): Edit[] {
  const tree = parseMarkdown(source, FRONT_MATTER.exec(source)?.[0].length ?? 0);
  return followAnchors(source, tree, (path) => (path ? anchorsIn(path) : undefined));
}
