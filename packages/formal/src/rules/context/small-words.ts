// Pronouns and prepositions that have several readings.
import { isA } from "../word-classes.ts";
import {
  asWritten,
  bestOf,
  firstWordOf,
  isPause,
  isVerb,
  opensNoun,
  prefer,
  preferWhere,
  type Rule,
  readAs,
  reworded,
  stemOf,
} from "./neighbours.ts";

/** After another preposition, تو and توی are the noun داخل: از در would be "by the door". */
export const inside: Rule = (choice, line, at) => {
  if (!/^تو(?:و|ی|ش|شون)?$/.test(choice.token.text) || !/^(?:از|به|تا|در)$/.test(firstWordOf(line[at - 1])))
    return undefined;
  const isPlace = isA("container", stemOf(line[at + 1]));
  const meant = choice.readings.find(
    ({ reading }, rank) => (rank === 0 || isPlace) && /^در(?: |$)/.test(reading.text),
  );
  return meant && reworded(prefer(choice, meant.reading), "در", "داخل");
};

/** بهم is "together" in بهم ریخت. */
export const together: Rule = (choice, line, at) =>
  choice.token.text === "بهم" && isA("together", stemOf(line[at + 1]).replace(/ه$/, ""))
    ? readAs(choice, "به هم")
    : undefined;

/** جلو takes the ezafe only before a noun. */
export const ahead: Rule = (choice, line, at) =>
  choice.token.text === "جلو" && !opensNoun(line[at + 1]) ? asWritten(choice) : undefined;

/** را needs an object before it, and روی a noun after it. */
export const face: Rule = (choice, line, at) => {
  if (choice.token.text !== "رو" || !isPause(line[at - 1]) || bestOf(choice)!.text !== "را") return undefined;
  if (at > 0 && /^[،,…]|\.\./.test(line[at - 1]!.token.text)) return undefined;
  return opensNoun(line[at + 1]) ? preferWhere(choice, ({ text }) => text === "روی") : asWritten(choice);
};

/** را needs a verb with an object, so رو is "on" in رو میزه. */
export const upon: Rule = (choice, line, at) =>
  choice.token.text === "رو" &&
  isA("surface", stemOf(line[at + 1])) &&
  bestOf(line[at + 1])!.text.endsWith(" است")
    ? readAs(choice, "روی")
    : undefined;

/** تو is "into" between a verb of motion and a place. */
export const into: Rule = (choice, line, at) => {
  if (choice.token.text !== "تو" || !isA("motion", stemOf(line[at - 1]))) return undefined;
  const isObject = bestOf(line[at + 1])?.text.endsWith(" را") || firstWordOf(line[at + 2]) === "را";
  return isA("container", stemOf(line[at + 1])) && !isObject ? readAs(choice, "در") : undefined;
};

/** An oath drops its به in speech: تو رو خدا. */
export const oath: Rule = (choice, line, at) =>
  /^(?:تو)?رو$/.test(choice.token.text) &&
  (choice.token.text !== "رو" || line[at - 1]?.token.text === "تو") &&
  (at < 2 || !line[at - 2]!.token.isWord || isVerb(line[at - 2])) &&
  /^(?:خدا|قرآن)$/.test(line[at + 1]?.token.text ?? "") &&
  bestOf(choice)!.text.endsWith("را")
    ? reworded(choice, "را", "را به")
    : undefined;

/** چی is "thing" after همه, with any clitic. */
export const everything: Rule = (choice, line, at) =>
  choice.token.text.startsWith("چی") && firstWordOf(choice) === "چه" && line[at - 1]?.token.text === "همه"
    ? reworded(choice, /^چه(?: چیزی)?/, "چیز")
    : undefined;
