export { htmlReport } from "./stats/html-report.ts";
export * from "./without-charts.ts";
