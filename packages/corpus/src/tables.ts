// Tables and pages, for dabira's other packages. These names can change in any release.

export { escapeHtml, figureHtml, htmlPage, paragraphHtml, tableHtml } from "./report/html.ts";
export { type Table, tableText, textTable } from "./report/text.ts";
