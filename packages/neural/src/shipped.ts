// The files that come with the package. Bundlers copy a file only if its address is spelt out like this.
// This source and its build both lie one folder below the models.
import { type Asset, assetAt } from "./model/locations.ts";

// Vite would make a small file a data: address, which a page's security policy may refuse.
const MODELS: Record<string, () => URL> = {
  "to-fa/manifest.json": () => new URL("../models/to-fa/manifest.json?no-inline", import.meta.url),
  "to-fa/network.onnx": () => new URL("../models/to-fa/network.onnx", import.meta.url),
  "to-fa/vocabulary.bin": () => new URL("../models/to-fa/vocabulary.bin", import.meta.url),
  "to-fa/words.bin": () => new URL("../models/to-fa/words.bin", import.meta.url),
  "to-tg/manifest.json": () => new URL("../models/to-tg/manifest.json?no-inline", import.meta.url),
  "to-tg/network.onnx": () => new URL("../models/to-tg/network.onnx", import.meta.url),
  "to-tg/vocabulary.bin": () => new URL("../models/to-tg/vocabulary.bin", import.meta.url),
  "to-tg/words.bin": () => new URL("../models/to-tg/words.bin", import.meta.url),
};

const FOLDER = "../models/";
export const shipped = (path: string): Asset =>
  assetAt(MODELS[path]?.() ?? new URL(FOLDER + path, import.meta.url));
