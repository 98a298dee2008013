// A heading's anchor is made from its words, so links to it must follow its conversion.
import type { Edit, Range } from "@dabira/core/internal";
import type { Tree } from "@lezer/common";
import Slugger from "github-slugger";
import type { Passage } from "../../text/passage.ts";

/** The new anchor of each heading that changed, by its old one. */
export type Anchors = ReadonlyMap<string, string>;

/** An anchor that is written out, and so stays: `{#name}`, or the `id` or `name` of an element. */
const WRITTEN = /\{#([^\s{}]{1,200})|\s(?:id|name)=["']?([^\s"'<>]{1,200})/g;

function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function textOf(heading: Passage, isConverted: boolean): string {
  const texts = heading.pieces.map((piece) => {
    if (piece.kind !== "fixed") return (isConverted ? piece.output : undefined) ?? piece.text;
    const source = heading.sourceOf(piece);
    return source[0] === "!" ? "" : source;
  });
  return texts.join("").trim();
}

/** As GitHub makes them, and most site generators with it. */
export function anchorsOf(source: string, headings: readonly Passage[]): Anchors {
  const [before, after] = [new Slugger(), new Slugger()];
  const anchors = new Map(
    headings.map((heading) => [before.slug(textOf(heading, false)), after.slug(textOf(heading, true))]),
  );
  for (const [old, anchor] of anchors) if (old === anchor) anchors.delete(old);
  for (const [, braced, attribute] of source.matchAll(WRITTEN)) anchors.delete((braced ?? attribute)!);
  return anchors;
}

const HREF = /(?<=\shref=["'])[^"'<>]+/gi;

function addressesIn(source: string, tree: Tree): Range[] {
  const addresses: Range[] = [];
  tree.iterate({
    enter({ name, from, to }) {
      if (name === "URL") addresses.push({ start: from, end: to });
      for (const { 0: address, index } of name.startsWith("HTML")
        ? source.slice(from, to).matchAll(HREF)
        : []) {
        addresses.push({ start: from + index, end: from + index + address.length });
      }
    },
  });
  return addresses;
}

/** Points links at the new anchors. `anchorsIn` takes the path in an address, which is "" for this file. */
export function followAnchors(
  source: string,
  tree: Tree,
  anchorsIn: (path: string) => Anchors | undefined,
): Edit[] {
  return addressesIn(source, tree).flatMap(({ start, end }) => {
    const [, head, path, fragment] = /^(<?([^#]*)#)([^>]+)/.exec(source.slice(start, end)) ?? [];
    const anchor = fragment && anchorsIn(decode(path!))?.get(decode(fragment).toLowerCase());
    if (anchor === undefined) return [];
    const at = start + head!.length;
    return {
      start: at,
      end: at + fragment!.length,
      text: fragment!.includes("%") ? encodeURIComponent(anchor) : anchor,
    };
  });
}
