import { DabiraError } from "@dabira/core";

/** Tells the strings under the chosen fields: keys at any depth, or dotted paths of them. */
export class Fields {
  private readonly unseen: Set<string>;

  constructor(private readonly fields: readonly string[]) {
    this.unseen = new Set(fields);
  }

  /** `path` has the keys that lead to a string, with dots between them. */
  has(path: string): boolean {
    const found = this.fields.filter((field) => `.${path}.`.includes(`.${field}.`));
    for (const field of found) this.unseen.delete(field);
    return found.length > 0;
  }

  /** Refuses a field that no string was under, since it is likely mistyped. */
  checkAllSeen(): void {
    const [missing] = this.unseen;
    if (missing !== undefined)
      throw new DabiraError("INVALID_OPTION", `it has no text in a field "${missing}".`);
  }
}
