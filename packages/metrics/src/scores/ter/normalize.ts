import { unescapeXml } from "../../text/tokenizers.ts";
import { splitOnWhiteSpace, trimEnd } from "../../text/white-space.ts";

export interface TercomSettings {
  caseSensitive: boolean;
  normalized: boolean;
  noPunctuation: boolean;
  asianSupport: boolean;
}

/** Kana are absent: sacreBLEU has patterns for them, but they never match. */
const IDEOGRAPHS = /[\u2E80-\u2EFF\u31C0-\u31EF\u3200-\u4DBF\u4E00-\u9FFF\uF900-\uFAFF\uFE30-\uFE4F]/g;
const ASIAN_PUNCTUATION = /[、。\u3008-\u3011\u3014-\u301F\uFF61-\uFF65・．，？：；！＂（）]/g;

function splitPunctuation(text: string): string {
  return ` ${unescapeXml(text.replaceAll("\n-", "").replaceAll("\n", " "))} `
    .replace(/[ -&(-+/:-@[-`{-~]/g, " $& ")
    .replaceAll("'s ", " 's ")
    .replace(/(\D)([.,])/g, "$1 $2 ")
    .replace(/([.,])(\D)/g, " $1 $2")
    .replace(/(\d)-/g, "$1 - ");
}

function normalizeOnce(text: string, settings: TercomSettings): string {
  let result = settings.caseSensitive ? text : text.toLowerCase();
  if (settings.normalized) {
    result = splitPunctuation(trimEnd(result));
    if (settings.asianSupport) result = result.replace(IDEOGRAPHS, " $& ").replace(ASIAN_PUNCTUATION, " $& ");
  }
  if (settings.noPunctuation) {
    result = result.replace(/[.,?:;!"()]/g, "");
    if (settings.asianSupport) result = result.replace(ASIAN_PUNCTUATION, "");
  }
  return result;
}

/** A text as tercom sees it, ready to be split at white space. */
export function normalizeForTer(text: string, isReference: boolean, settings: TercomSettings): string {
  const once = normalizeOnce(text, settings);
  // sacreBLEU prepares references twice, and a second pass can split more.
  return isReference && settings.normalized
    ? normalizeOnce(splitOnWhiteSpace(once).join(" "), settings)
    : once;
}
