// In a variable, since bundlers would take a literal for a file to include.
const FOLDER = "../models/";

/** The models of this package. Its source and its build both lie one folder below them. */
export const shippedModels = (): URL => new URL(FOLDER, import.meta.url);
