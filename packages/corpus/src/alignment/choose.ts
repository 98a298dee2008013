import { type Candidate, REACH, type Taken } from "./candidates.ts";

export interface Match extends Candidate {
  confidence: number;
}

// Evidence is counted in consonants that agree.
const EDIT_PENALTY = 3;
/** The most that one neighbour's own consonants count. */
const NEIGHBOUR_CAP = 12;
/** The share of a neighbour's evidence that passes on, if nothing lies between. */
const PASSED_ON = 0.4;
/** The evidence at which a pair is as likely wrong as right, and how fast the odds change from there. */
const EVEN_ODDS = 9.5;
const SPREAD = 2;
/** The units of a match this sure are not searched for again. */
const SETTLED = 0.9;

const ownEvidence = ({ length, distance }: Candidate): number =>
  Math.max(length - EDIT_PENALTY * distance, 0);

/** For each candidate, the evidence from the best run of candidates that leads up to it. */
function support(candidates: readonly Candidate[]): Float64Array {
  const evidence = new Float64Array(candidates.length);
  const endingAt = new Map<number, number[]>();
  for (const at of [...candidates.keys()].sort((a, b) => candidates[a]!.tg - candidates[b]!.tg)) {
    const { tg, tgEnd, fa } = candidates[at]!;
    for (let tgGap = 0; tgGap < REACH; tgGap++) {
      for (const before of endingAt.get(tg - tgGap) ?? []) {
        const faGap = fa - candidates[before]!.faEnd;
        if (faGap < 0 || faGap >= REACH) continue;
        // A gap on one side only is a missing line, which says less of a place than a reworded one does.
        const gap = (tgGap + faGap) / 8 + Math.abs(tgGap - faGap) / 4;
        const passed = Math.min(ownEvidence(candidates[before]!), NEIGHBOUR_CAP) + evidence[before]!;
        evidence[at] = Math.max(evidence[at]!, (PASSED_ON * passed) / (1 + gap));
      }
    }
    endingAt.set(tgEnd, [...(endingAt.get(tgEnd) ?? []), at]);
  }
  return evidence;
}

const mirror = (candidate: Candidate): Candidate => ({
  ...candidate,
  tg: -candidate.tgEnd,
  tgEnd: -candidate.tg,
  fa: -candidate.faEnd,
  faEnd: -candidate.fa,
});

const logistic = (value: number): number => 1 / (1 + Math.exp(-value));

/** Takes candidates from the best supported down, each unit once. */
export function choose(
  candidates: readonly Candidate[],
  sizes: { tg: number; fa: number },
): { matches: Match[]; taken: Taken } {
  const [before, after] = [support(candidates), support(candidates.map(mirror))];
  const evidence = candidates.map((candidate, at) => ownEvidence(candidate) + before[at]! + after[at]!);
  // Each unit holds the number of its match, from 1.
  const owners = { tg: new Int32Array(sizes.tg), fa: new Int32Array(sizes.fa) };
  const chosen: { at: number; rival: number }[] = [];
  const lost: number[] = [];
  const holdersOf = ({ tg, tgEnd, fa, faEnd }: Candidate) =>
    [...new Set([owners.tg[tg]!, owners.tg[tgEnd - 1]!, owners.fa[fa]!, owners.fa[faEnd - 1]!])].filter(
      Boolean,
    );
  for (const at of [...candidates.keys()].sort((a, b) => evidence[b]! - evidence[a]!)) {
    const { tg, tgEnd, fa, faEnd } = candidates[at]!;
    if (
      evidence[at]! < EVEN_ODDS / 2 ||
      owners.tg[tg] ||
      owners.tg[tgEnd - 1] ||
      owners.fa[fa] ||
      owners.fa[faEnd - 1]
    ) {
      lost.push(at);
      continue;
    }
    chosen.push({ at, rival: 0 });
    owners.tg.fill(chosen.length, tg, tgEnd);
    owners.fa.fill(chosen.length, fa, faEnd);
  }
  // A candidate that lost to one match alone was a real alternative to it.
  for (const at of lost) {
    const holders = holdersOf(candidates[at]!);
    const winner = holders.length === 1 ? chosen[holders[0]! - 1] : undefined;
    if (winner) winner.rival = Math.max(winner.rival, evidence[at]!);
  }
  const matches = chosen.map(({ at, rival }) => ({
    ...candidates[at]!,
    confidence: logistic((evidence[at]! - Math.max(EVEN_ODDS, rival)) / SPREAD),
  }));
  const taken = { tg: new Uint8Array(sizes.tg), fa: new Uint8Array(sizes.fa) };
  for (const { tg, tgEnd, fa, faEnd, confidence } of matches) {
    if (confidence < SETTLED) continue;
    taken.tg.fill(1, tg, tgEnd);
    taken.fa.fill(1, fa, faEnd);
  }
  return { matches, taken };
}
