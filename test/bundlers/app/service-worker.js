import { transliterate } from "dabira";
import * as lite from "dabira/lite";

addEventListener("message", async ({ data, source }) =>
  source.postMessage([lite.transliterate(data), await transliterate(data).catch((error) => error.message)]),
);
