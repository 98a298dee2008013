import { agreement, alignedWords } from "@dabira/rules/internal";
import { joinPieces, type Piece, piecesOf } from "../alignment/pieces.ts";

/** A shorter run can agree by chance, and teaches nothing of context. */
const MIN_WORDS = 3;
const CLAUSE_END = /[,.;:!?…،؛؟—–)\]][^\p{L}]*$/u;

/** The runs of clauses that align in a pair that as a whole does not. A mark on either side ends a clause. */
export function soundClauses(tg: string, fa: string, minScore: number): { tg: string; fa: string }[] {
  const runs: Piece[][] = [[]];
  let clause: Piece[] = [];
  const pieces = piecesOf(tg, fa);
  for (const piece of pieces) {
    clause.push(piece);
    if (piece !== pieces.at(-1) && !CLAUSE_END.test(piece.tg) && !CLAUSE_END.test(piece.fa)) continue;
    if (agreement(joinPieces(clause).steps) >= minScore) runs.at(-1)!.push(...clause);
    else runs.push([]);
    clause = [];
  }
  return runs
    .map(joinPieces)
    .filter(({ steps }) => alignedWords(steps).length >= MIN_WORDS)
    .map((run) => ({ tg: run.tg.trim(), fa: run.fa.trim() }));
}
