import { z } from "zod";
import recipes from "./recipes.json";

const size = (most: number) => z.int().min(1).max(most);
const share = z.number().min(0).lt(1);

export const BEAM = size(64);

const SHARED = { layers: size(48), dropout: share, rate: z.number().positive().max(1) };
const SEQ2SEQ = {
  ...SHARED,
  /** Rows in a step, on average. */
  batch: size(65_536),
  weightDecay: share,
  schedule: z.enum(["linear", "cosine", "plateau", "constant"]),
  warmUp: z.int().min(0),
  epochs: z.number().positive().optional(),
  markers: z.boolean(),
  /** Longer pairs are left out of training, and longer phrases are cut when decoding. */
  maxLength: size(5000),
  beam: BEAM.optional(),
};

export const RECIPE = z.discriminatedUnion("family", [
  z.strictObject({ family: z.literal("tagger"), hidden: size(8192), ...SHARED }),
  z.strictObject({
    family: z.literal("recurrent"),
    cell: z.enum(["lstm", "gru"]),
    embedding: size(8192),
    encoderHidden: size(8192),
    hidden: size(8192),
    teacherForcing: z.number().min(0).max(1).optional(),
    ...SEQ2SEQ,
  }),
  z
    .strictObject({
      family: z.literal("transformer"),
      width: size(8192).multipleOf(2),
      heads: size(256),
      feedForward: size(65_536),
      labelSmoothing: share.optional(),
      uniformInit: z.number().positive().optional(),
      ...SEQ2SEQ,
    })
    .refine(({ width, heads }) => width % heads === 0, '"width" must be a multiple of "heads"'),
]);

/** An architecture, and how it is trained. */
export type Recipe = z.infer<typeof RECIPE>;

/** The papers' values where they give one. docs/benchmark.md says which are ours. */
export const RECIPES: ReadonlyMap<string, object> = new Map(Object.entries(recipes));
