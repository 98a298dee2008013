import { transliterate } from "dabira";

addEventListener("message", ({ data }) =>
  transliterate(data).then(
    (text) => postMessage(text),
    (error) => postMessage(error.message),
  ),
);
