import { attach, isA, isFiniteVerb, type Reader, SUFFIXES, suffixAfter } from "@dabira/formal/internal";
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
    مرا: ["من را"],
    چگونه: ["چطور", "چطوری"],
    سپس: ["بعد", "بعدش"],
    هنگامی: ["وقتی"],
    درون: ["در"],
    داخل: ["در", "داخل"],
    هرگز: ["هیچ‌وقت"],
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
const AFTER_PHRASE = /^(?:را|است|هم|بود|نیست|خیلی|به|از|در|که)$/;

const OPENS_CLAUSE = /^(?:و|که|اما|ولی|اگر|چون|وقتی|همچنین|سپس)$/;

/** Speech names deeds with these where news has nouns. They are spelt like the spoken "they did". */
const INFINITIVES = Object.entries({
  کردن: "کار فکر زندگی کمک گریه نگاه پیدا درست جمع بازی صبر خرج ازدواج عوض تحمل",
  شدن: "بزرگ پیر بیدار قبول خراب گران عاشق تمام جدا باز",
  بودن: "خوب تنها آدم زن مادر زنده شاد منتظر",
  زدن: "حرف قدم زنگ غر داد",
  دادن: "ادامه جواب گوش نشان شعار رای",
  گرفتن: "یاد پول عکس تصمیم",
  خوردن: "غذا غصه شکست",
  داشتن: "دوست نگه بچه",
  گفتن: "دروغ راست",
  خواندن: "درس کتاب",
  رفتن: "راه بیرون",
  کشیدن: "سیگار نفس",
})
  .flatMap(([verb, words]) => words.split(" ").map((word) => `${word} ${verb}`))
  .concat("نوشتن ماندن رفتن آمدن دیدن گفتن مردن نبودن نداشتن دانستن شنیدن خواندن نشستن خوردن".split(" "));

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

/** Whether a bare noun opens a phrase here, and belongs to no verb after it. */
function opensNounPhrase(units: readonly Unit[], at: number, reader: Reader): boolean {
  const [before, next] = [units[at - 1], units[at + 1]];
  if (before?.isWord && !isA("preposition", before.text) && !/^(?:این|همین|که)$/.test(before.text))
    return false;
  if (next?.isWord && reader.read(next.text).kept?.verb) return false;
  return reader.lexicon.words.get(units[at]!.text)?.wordClass === "N";
}

/** Formal text is mostly news. This gives it the wording of speech, still in formal spelling. */
export function reword(units: readonly Unit[], reader: Reader, dice: Dice): Unit[] {
  const result: Unit[] = [];
  for (const [at, unit] of units.entries()) {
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
    if (unit.text === "آیا" && dice.next() < 0.8) continue;
    // The verb tells who is meant, so speech mostly drops "he". So اون before a noun is mostly "that".
    if (/^(?:او|وی)$/.test(unit.text) && (!last?.isWord || OPENS_CLAUSE.test(last.text)) && dice.next() < 0.7)
      continue;
    // Speech says "its" with a suffix, so اون after a noun is nearly always a person.
    const isIt = unit.text === "آن" && (!units[at + 1]?.isWord || AFTER_PHRASE.test(units[at + 1]!.text));
    const pronoun = isIt ? "او" : dice.next() < 0.6 ? pickFrom(SPEAKERS, dice) : unit.text;
    const share = isIt ? 0.85 : OWNERS.has(unit.text) ? 0.35 : 0;
    const owned = isAfterWord && dice.next() < share && withOwner(last, pronoun, reader);
    if (owned) result.pop();
    else if (isAfterWord && AFTER_PHRASE.test(unit.text) && dice.next() < 0.08) {
      const text = withOwner(last, pickFrom(SPEAKERS, dice), reader);
      if (text) result[result.length - 1] = { text, isWord: true, formal: text };
    }
    const plainer = PLAINER.get(unit.text) ?? [
      BARE_SUBJUNCTIVE.test(unit.text) ? `ب${unit.text}` : unit.text,
    ];
    // News has few of "you" and "that".
    const isYou = isAfterWord && OWNERS.has(unit.text) && !OPENS_CLAUSE.test(last.text) && dice.next() < 0.15;
    const isThat =
      unit.text === "این" && !AFTER_PHRASE.test(units[at + 1]?.text ?? "را") && dice.next() < 0.2;
    const pointed = isYou ? "تو" : isThat && "آن";
    const deed = dice.next() < 0.04 && opensNounPhrase(units, at, reader) && pickFrom(INFINITIVES, dice);
    const text = owned || pointed || deed || (dice.next() < 0.75 ? pickFrom(plainer, dice) : unit.text);
    const verb = reader.read(text).kept?.verb;
    const hasObject = verb?.prefix && isFiniteVerb(verb) && !text.endsWith("ه") && dice.next() < 0.03;
    const whole = hasObject ? text + OWNERS.get(pickFrom(SPEAKERS, dice)) : text;
    for (const word of whole.split(" ")) result.push({ text: word, isWord: true, formal: word });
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
