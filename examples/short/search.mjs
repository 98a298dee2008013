// Finds titles in either script from a query in either: node search.mjs [QUERY]
import { searchKey } from "dabira/lite";

const titles = ["Таърихи Бухоро", "تاریخ سمرقند", "Девони Ҳофиз", "دیوان رودکی", "Гулистони Саъдӣ"];

const index = titles.map((title) => ({ title, words: searchKey(title).split(" ") }));
const query = searchKey(process.argv[2] ?? "таърих").split(" ");
for (const { title, words } of index) {
  if (query.every((word) => words.includes(word))) console.log(title);
}
