// All that draws, for dabira's other packages. These names can change in any release.
// The plotting library is slow to load, so `internal.ts` leaves it out.

export { barChart } from "./report/charts/bars.ts";
export { heatMap } from "./report/charts/heat-map.ts";
export { type Series, seriesChart } from "./report/charts/series.ts";
export { htmlReport } from "./stats/html-report.ts";
