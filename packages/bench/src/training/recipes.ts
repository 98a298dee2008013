import { is } from "@dabira/core/internal";
import * as v from "valibot";
import recipes from "./recipes.json";

const size = (most: number) => is.whole(1, most);
const share = v.pipe(is.between(0, 1), v.ltValue(1, is.mustBe("under 1")));

export const BEAM = size(64);

const SHARED = { layers: size(48), dropout: share, rate: is.positive(1) };
const SEQ2SEQ = {
  ...SHARED,
  /** Rows in a step, on average. */
  batch: size(65_536),
  weightDecay: share,
  schedule: is.oneOf(["linear", "cosine", "plateau", "constant"]),
  warmUp: is.whole(0),
  epochs: v.optional(is.positive()),
  markers: is.flag,
  /** Longer pairs are left out of training, and longer phrases are cut when decoding. */
  maxLength: size(5000),
  beam: v.optional(BEAM),
};

export const RECIPE = v.variant("family", [
  v.strictObject({ family: v.literal("tagger"), hidden: size(8192), ...SHARED }),
  v.strictObject({
    family: v.literal("recurrent"),
    cell: is.oneOf(["lstm", "gru"]),
    embedding: size(8192),
    encoderHidden: size(8192),
    hidden: size(8192),
    teacherForcing: v.optional(is.between(0, 1)),
    ...SEQ2SEQ,
  }),
  v.pipe(
    v.strictObject({
      family: v.literal("transformer"),
      width: v.pipe(size(8192), v.multipleOf(2, is.mustBe("even"))),
      heads: size(256),
      feedForward: size(65_536),
      labelSmoothing: v.optional(share),
      uniformInit: v.optional(is.positive()),
      ...SEQ2SEQ,
    }),
    v.check(({ width, heads }) => width % heads === 0, 'needs a "width" that is a multiple of "heads".'),
  ),
]);

/** An architecture, and how it is trained. */
export type Recipe = v.InferOutput<typeof RECIPE>;

/** The papers' values where they give one. docs/benchmark.md says which are ours. */
export const RECIPES: ReadonlyMap<string, object> = new Map(Object.entries(recipes));
