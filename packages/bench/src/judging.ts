export type { Comparison } from "./judging/comparison.ts";
export { type Judgement, type JudgeOptions, judge, type Verdict } from "./judging/judge.ts";
export { formatJudgeReport, type JudgeReport, judgeReport } from "./judging/judge-report.ts";
export { formatRankReport, type RankReport, rankReport } from "./judging/rank-report.ts";
export { type RankOptions, type RankServer, serveRanking } from "./judging/server.ts";
