import type { SyncEngine } from "@dabira/core";
import model from "../models/to-tg.tsv";
import { createLiteEngine } from "./engine.ts";

/**
 * The lite engine with the model that writes Tajik, and no other.
 *
 * @example
 * liteToTajik.convert(["سلام"], { to: "tg" })[0].text; // "салом"
 */
export const liteToTajik: SyncEngine = /* @__PURE__ */ createLiteEngine("tg", model);
