// A tracked change can alter how the text beside it is spelt: کتاب is китоб, but китоби once an adjective follows.
// That text is then written twice, as a deletion and an insertion, so that rejecting is as right as accepting.
import { descendants, type Element, valueIn } from "../../markup/tree.ts";
import { outputOf, type Piece } from "../../text/passage.ts";

/** A piece that stands near a tracked change, and is there whether that is accepted or not. */
export interface Neighbour {
  /** The same piece in the paragraph as it stood before. */
  twin: Piece;
  change: Element;
}

/** Text to write in a run. With a `revision`, it is tracked as that change is. */
export interface Segment {
  text: string;
  revision?: { name: "w:ins" | "w:del"; change: Element };
}

/** The pieces, each a word or a gap, within which a change can alter a spelling. */
const REACH = 4;

/** The pieces near a change, from a paragraph's changes and its untracked pieces in order. */
export function neighboursIn(
  items: readonly (Element | [piece: Piece, twin: Piece])[],
): [Piece, Neighbour][] {
  return items.flatMap((item, at): [Piece, Neighbour][] => {
    if (!Array.isArray(item)) return [];
    for (let distance = 1; distance <= REACH; distance++) {
      for (const change of [items[at + distance], items[at - distance]]) {
        if (change && !Array.isArray(change)) return [[item[0], { twin: item[1], change }]];
      }
    }
    return [];
  });
}

/** What to write for the pieces of one text element. */
export function segmentsOf(pieces: readonly Piece[], neighbours: ReadonlyMap<Piece, Neighbour>): Segment[] {
  if (neighbours.size === 0) return [{ text: outputOf(pieces) }];
  const groups: { accepted: string; rejected: string; change?: Element }[] = [];
  for (const piece of pieces) {
    const accepted = piece.output ?? piece.text;
    const neighbour = piece.kind === "foreign" ? undefined : neighbours.get(piece);
    const rejected = neighbour?.twin.reading ?? accepted;
    const change = accepted === rejected ? undefined : neighbour?.change;
    const last = groups.at(-1);
    if (last && !last.change === !change) {
      last.accepted += accepted;
      last.rejected += rejected;
    } else groups.push({ accepted, rejected, change });
  }
  return groups
    .flatMap(({ accepted, rejected, change }): Segment[] =>
      change && accepted !== rejected
        ? [
            { text: rejected, revision: { name: "w:del", change } },
            { text: accepted, revision: { name: "w:ins", change } },
          ]
        : [{ text: accepted }],
    )
    .filter(({ text }) => text);
}

/** Opens new tracked changes, with ids that no file of the document has. */
export class Revisions {
  private lastId: number | undefined;

  constructor(private readonly roots: readonly Element[]) {}

  /** A start tag with the author and date of the change that caused it. */
  open({ name, change }: NonNullable<Segment["revision"]>): string {
    this.lastId ??= this.roots
      .flatMap((root) => descendants(root))
      .reduce((most, element) => Math.max(most, Number(valueIn(element, "w:id")) || 0), 0);
    const signature = change.attributes
      .filter((attribute) => attribute.name === "w:author" || attribute.name === "w:date")
      .map((attribute) => ` ${attribute.name}="${attribute.value.replaceAll('"', "&quot;")}"`);
    return `<${name} w:id="${++this.lastId}"${signature.join("")}>`;
  }
}
