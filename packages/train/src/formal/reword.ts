import { attach, isFiniteVerb, type Reader, SUFFIXES, suffixAfter } from "@dabira/formal/internal";
import type { Dice } from "./break-word.ts";
import type { Unit } from "./units.ts";

/** Speech puts a goal after these verbs. */
const MOTION = new Set(
  "رفت آمد برد آورد گشت گذاشت انداخت افتاد رسید نشست ریخت فرستاد دوید پرید داد کشید".split(" "),
);

/** Words of the written language, and the formal words that speakers use for them. */
const PLAINER = new Map(
  Object.entries({
    وی: ["او"],
    آنان: ["آنها"],
    آن‌ها: ["آنها"],
    این‌ها: ["اینها"],
    نیز: ["هم"],
    اما: ["ولی", "اما"],
    بسیار: ["خیلی"],
    اکنون: ["الان", "حالا"],
    زیرا: ["چون"],
    خود: ["خودش", "خودش", "خودشان", "خودمان", "خودم", "خودت", "خودتان"],
    افزود: ["گفت"],
    می‌باشد: ["است"],
    می‌گردد: ["می‌شود"],
    گردید: ["شد"],
    نمود: ["کرد"],
  }),
);
/** Speech keeps the subjunctive's ب on these. */
const BARE_SUBJUNCTIVE = /^(?:شو|ده)(?:م|د|یم|ید|ند)$/;
const OWNERS = new Map(
  Object.entries({ من: "م", تو: "ت", او: "ش", وی: "ش", ما: "مان", شما: "تان", آنها: "شان", آنان: "شان" }),
);

/** Speakers talk of what is theirs and their hearer's far more than news does. */
const SPEAKERS = ["من", "من", "من", "تو", "تو", "او", "ما", "شما"];
/** The noun before one of these ends its phrase, and so can take an owner. */
const AFTER_PHRASE = /^(?:را|است|هم|بود|نیست|خیلی|به|از|در)$/;

const pickFrom = (words: readonly string[], dice: Dice): string =>
  words[Math.floor(dice.next() * words.length)]!;

/** کتاب ما as کتابمان, if the word is a noun. */
function withOwner({ text }: Unit, pronoun: string, reader: Reader): string | undefined {
  const { kept } = reader.read(text);
  const ending = OWNERS.get(pronoun);
  if (
    !kept ||
    !ending ||
    kept.verb ||
    !/^N(?:,AJ|,PL)?$/.test(reader.lexicon.words.get(kept.stem)?.wordClass ?? "")
  )
    return undefined;
  if (kept.suffixes.some(({ name }) => name !== "plural" && name !== "ezafe")) return undefined;
  const host = kept.suffixes.at(-1)?.name === "ezafe" ? text.replace(/\u200c?ی$/, "") : text;
  const suffix = suffixAfter(
    host,
    SUFFIXES.find(({ slot, formal }) => slot === "owner" && formal === ending)!,
  );
  return suffix && attach(host, suffix.formal);
}

/** Formal text is mostly news. This gives it the wording of speech, still in formal spelling. */
export function reword(units: readonly Unit[], reader: Reader, dice: Dice): Unit[] {
  const result: Unit[] = [];
  for (const unit of units) {
    const last = result.at(-1);
    const isAfterWord = last?.isWord && last.formal !== undefined;
    if (!unit.isWord || unit.formal === undefined) {
      result.push(unit);
      continue;
    }
    // The perfect is said without its است.
    const followsParticiple =
      isAfterWord && /[دت]ه$/.test(last.text) && reader.parses(last.text).some(({ verb }) => verb);
    if (unit.text === "است" && followsParticiple) continue;
    const pronoun = dice.next() < 0.6 ? pickFrom(SPEAKERS, dice) : unit.text;
    const owned =
      isAfterWord && OWNERS.has(unit.text) && dice.next() < 0.5 && withOwner(last, pronoun, reader);
    if (owned) result.pop();
    else if (isAfterWord && AFTER_PHRASE.test(unit.text) && dice.next() < 0.12) {
      const text = withOwner(last, pickFrom(SPEAKERS, dice), reader);
      if (text) result[result.length - 1] = { text, isWord: true, formal: text };
    }
    const plainer = PLAINER.get(unit.text) ?? [
      BARE_SUBJUNCTIVE.test(unit.text) ? `ب${unit.text}` : unit.text,
    ];
    const text = owned || (dice.next() < 0.75 ? pickFrom(plainer, dice) : unit.text);
    const verb = reader.read(text).kept?.verb;
    const hasObject = verb?.prefix && isFiniteVerb(verb) && !text.endsWith("ه") && dice.next() < 0.03;
    const whole = hasObject ? text + OWNERS.get(pickFrom(SPEAKERS, dice)) : text;
    result.push({ text: whole, isWord: true, formal: whole });
  }
  return withLateGoals(result, reader, dice);
}

const PREPOSITION = /^(?:به|در|روی|از|برای|با)$/;

/** Speech puts goals after the verb, and drops their به: به خانه رفت is said رفت خانه. */
function withLateGoals(units: Unit[], reader: Reader, dice: Dice): Unit[] {
  const verbAt = (at: number) => (units[at]?.isWord ? reader.read(units[at].text).kept?.verb : undefined);
  for (let at = 0; at < units.length; at++) {
    if (!PREPOSITION.test(units[at]!.text)) continue;
    const length = [2, 3].find((size) => verbAt(at + size)) ?? 0;
    const verb = verbAt(at + length);
    const phrase = units.slice(at, at + length);
    if (
      !verb ||
      !isFiniteVerb(verb) ||
      !MOTION.has(verb.stem.past) ||
      !phrase.every(({ isWord }) => isWord) ||
      dice.next() < 0.3
    )
      continue;
    units.splice(at, length + 1, units[at + length]!, ...phrase.slice(phrase[0]?.text === "به" ? 1 : 0));
    at += length - 1;
  }
  return units;
}
