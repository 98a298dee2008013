// Finds the formalizer's model in Node. Bundlers get a module that the build writes, as in the neural package.
import type { Shipped } from "@dabira/neural/internal";

/** `specifier` is a path from one folder below the package's root. */
export const shipped = (specifier: string): Shipped => new URL(specifier, import.meta.url);
