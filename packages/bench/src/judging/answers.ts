import type { Header } from "@dabira/core/node";
import { raterKey } from "./rater.ts";

export const ANSWERS_FORMAT = { format: "dabira rankings", version: 1 };

/** The first line of a file of answers. */
export interface StudyHeader extends Header {
  systems: string[];
  items: number;
  /** A hash of the texts, so that answers are never added to those about other texts. */
  texts: string;
  /** Seeds the shuffles. Raters never see it. */
  secret: string;
}

export interface RankAnswer {
  line: number;
  /** The source's length, for its band. */
  characters: number;
  rater: string;
  /** Best first. Systems that wrote the same text share a place. */
  ranking: string[][];
  time: string;
}

/** Of the answers with one key, the last stands. */
export const answerKey = ({ line, rater }: RankAnswer): string => `${line} ${raterKey(rater)}`;

export function isAnswer(value: unknown, { systems }: StudyHeader): value is RankAnswer {
  const { line, characters, rater, ranking } = value as RankAnswer;
  return (
    [line, characters].every(Number.isInteger) &&
    typeof rater === "string" &&
    Array.isArray(ranking) &&
    JSON.stringify(ranking.flat().toSorted()) === JSON.stringify(systems)
  );
}
