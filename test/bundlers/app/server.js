import { transliterate } from "dabira";

console.log(await transliterate("Салом"));
