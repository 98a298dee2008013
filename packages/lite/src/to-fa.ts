import type { SyncEngine } from "@dabira/core";
import model from "../models/to-fa.tsv";
import { createLiteEngine } from "./engine.ts";

/**
 * The lite engine with the model that writes Farsi, and no other.
 *
 * @example
 * liteToFarsi.convert(["салом"], { to: "fa" })[0].text; // "سلام"
 */
export const liteToFarsi: SyncEngine = /* @__PURE__ */ createLiteEngine("fa", model);
