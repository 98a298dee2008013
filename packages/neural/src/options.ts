import { is } from "@dabira/core/internal";

export const LOCATION = is.suchThat<string | URL>(
  "a path or a URL",
  (value) => typeof value === "string" || value instanceof URL,
);

/** The rules for the options that say what runs the models, and where they are. */
export const NEURAL_OPTIONS = {
  runtime: is.suchThat(
    "a function",
    (value) => typeof value === "function",
    'Import one from "dabira/node" or "dabira/webgpu", or leave it out.',
  ),
  models: LOCATION,
  wasm: LOCATION,
};
