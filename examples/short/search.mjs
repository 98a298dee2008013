// Finds titles in either script from a query in either: node search.mjs [QUERY]
import { transliterate } from "dabira/lite/to-fa";

const titles = ["Таърихи Бухоро", "تاریخ سمرقند", "Девони Ҳофиз", "دیوان رودکی", "Гулистони Саъдӣ"];

// Farsi is the better key: it leaves out the vowels and the ezafe that the other direction has to guess.
// Letters that sound alike are made one, in case the wrong one was chosen.
const ALIKE = { ث: "س", ص: "س", ذ: "ز", ض: "ز", ظ: "ز", ط: "ت", ح: "ه", آ: "ا", ي: "ی", ك: "ک" };
const keyOf = (text) =>
  transliterate(text)
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/./gu, (letter) => ALIKE[letter] ?? letter);

const index = titles.map((title) => ({ title, key: keyOf(title) }));
const query = keyOf(process.argv[2] ?? "таърих");
for (const { title, key } of index) if (key.includes(query)) console.log(title);
