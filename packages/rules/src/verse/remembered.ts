// Verse asks several things about each word and each of its readings, mostly in a row. So all the answers about one
// are kept together, and the last word and reading need no search.
import { detached } from "@dabira/core/internal";

const MOST_KEPT = 60_000;

interface Kept {
  text: string;
  /** Each function that remembers has a place here. */
  answers: unknown[];
}

interface KeptWord extends Kept {
  readings: Map<string, Kept>;
}

const words = new Map<string, KeptWord>();
const places = { word: 0, reading: 0 };
let count = 0;
let lastWord: KeptWord | undefined;
let lastReading: Kept | undefined;

function wordFor(farsi: string): KeptWord {
  if (lastWord?.text === farsi && count < MOST_KEPT) return lastWord;
  if (count >= MOST_KEPT) {
    words.clear();
    count = 0;
  }
  lastReading = undefined;
  lastWord = words.get(farsi);
  if (!lastWord) {
    lastWord = { text: detached(farsi), answers: new Array(places.word), readings: new Map() };
    words.set(lastWord.text, lastWord);
    count++;
  }
  return lastWord;
}

function readingFor(tajik: string, { readings }: KeptWord): Kept {
  if (lastReading?.text !== tajik) lastReading = readings.get(tajik);
  if (!lastReading) {
    lastReading = { text: detached(tajik), answers: new Array(places.reading) };
    readings.set(lastReading.text, lastReading);
    count++;
  }
  return lastReading;
}

/** A function of a Farsi word that keeps its answers. */
export function rememberWords<Value>(lookUp: (farsi: string) => Value): (farsi: string) => Value {
  const place = places.word++;
  return (farsi) => {
    const { text, answers } = wordFor(farsi);
    answers[place] ??= lookUp(text);
    return answers[place] as Value;
  };
}

/** A function of a reading and its Farsi word that keeps its answers. */
export function rememberPairs<Value>(
  lookUp: (tajik: string, farsi: string) => Value,
): (tajik: string, farsi: string) => Value {
  const place = places.reading++;
  return (tajik, farsi) => {
    const word = wordFor(farsi);
    const { text, answers } = readingFor(tajik, word);
    answers[place] ??= lookUp(text, word.text);
    return answers[place] as Value;
  };
}
