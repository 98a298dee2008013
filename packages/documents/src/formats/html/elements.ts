import { type Attribute, type Element, valueIn } from "../../markup/tree.ts";
import type { Reason } from "../../text/part.ts";
import { languageOfTag } from "../../text/scripts.ts";

const names = (list: string): Set<string> => new Set(list.split(" "));

/** Elements that end a line of text. Any other, custom ones too, is inline, as it is in a browser. */
const BLOCKS = names(
  "address article aside audio blockquote body br button canvas caption center dd desc details dialog dir div dl dt " +
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav " +
    "noscript object ol optgroup option p pre rt section select summary svg table tbody td template text textarea " +
    "tfoot th thead title tr ul video",
);

/** Elements that stand in a sentence as a word does. */
export const OBJECTS = names("embed img input");

/** Elements that a reader does not see, so that the text runs on across them. */
export const UNSEEN = names("script style");

const CODE = names("code iframe kbd listing math plaintext pre samp script style tt var xmp");

const TEXT_ATTRIBUTES = names(
  "abbr alt aria-description aria-label aria-placeholder aria-roledescription aria-valuetext label placeholder summary title",
);

const TEXT_META =
  /^(?:og:|twitter:|dc\.)?(?:description|keywords|author|creator|title|site_name|application-name|image:alt)$/i;

export const isCode = ({ name }: Element): boolean => CODE.has(name);

export const isPage = ({ name }: Element): boolean => name === "html" || name === "body";

/** A span of SVG at a height of its own is a line too. */
export const isBlock = (element: Element): boolean =>
  BLOCKS.has(element.name) ||
  (element.name === "tspan" && element.attributes.some(({ name }) => name === "y" || name === "dy"));

export const languageTagOf = (element: Element): string | undefined =>
  valueIn(element, "lang") ?? valueIn(element, "xml:lang");

/** What an element inherits and passes on. */
export interface Scope {
  /** Why its text is left alone, if it is. */
  kept?: Reason;
  /** The tag of its language, if an element inside the page gives one. */
  label?: string;
  /** It or an ancestor says that it is Tajik or Farsi. */
  isDeclared: boolean;
}

export const TOP: Scope = { isDeclared: false };

export function scopeOf(element: Element, outer: Scope): Scope {
  if (outer.kept === "code" || isCode(element)) return { ...outer, kept: "code" };
  if (element.attributes.length === 0) return outer;
  const translate = valueIn(element, "translate")?.trim().toLowerCase();
  const tag = languageTagOf(element);
  const isOurs = languageOfTag(tag) !== undefined;
  // Tajik is often labelled Russian, so another language counts only inside text that is labelled rightly.
  const isForeign = outer.isDeclared && !!tag && !isOurs;
  const isRefused = translate === "no" || /(?:^|\s)notranslate(?!\S)/.test(valueIn(element, "class") ?? "");
  const isAsked = translate === "yes" || translate === "";
  const inherited = isAsked ? undefined : outer.kept;
  return {
    kept: isRefused ? "marked" : isForeign ? "other-language" : inherited,
    label: tag && !isPage(element) ? tag : outer.label,
    isDeclared: outer.isDeclared || isOurs,
  };
}

/** Whether a reader sees or hears this attribute. */
export function isText({ name }: Attribute, element: Element): boolean {
  if (name === "content" && element.name === "meta") {
    return TEXT_META.test(valueIn(element, "name") ?? valueIn(element, "property") ?? "");
  }
  if (name === "value" && element.name === "input") {
    // The value of a named button is sent with its form.
    return /^(?:button|reset|submit)$/i.test(valueIn(element, "type") ?? "") && !valueIn(element, "name");
  }
  return TEXT_ATTRIBUTES.has(name);
}
