// Finds the files that come with the packages, in Node. For bundlers, the build writes modules that spell out
// each file's address (scripts/build), and "imports" in package.json chooses among them.

/** A file's address, or a module that holds its bytes. */
export type Shipped = URL | (() => Promise<{ default: Uint8Array<ArrayBuffer> }>);

/** What each `#shipped` module exports. Declarations name this, since older TypeScript cannot resolve those. */
export type FindShipped = (specifier: string) => Shipped;

/** `specifier` is a path from one folder below the package's root, or a file of another package. */
export function shipped(specifier: string): Shipped {
  const base = import.meta.url;
  const node = globalThis.process?.getBuiltinModule;
  if (specifier.startsWith(".") || !node) return new URL(specifier, base);
  return node("node:url").pathToFileURL(node("node:module").createRequire(base).resolve(specifier));
}
