import { transliterate } from "dabira/lite";

globalThis.app = { transliterate };
