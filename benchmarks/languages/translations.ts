// Reads the translated text in Debian packages that `fetch.sh` has unpacked.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The translations in a little-endian, UTF-8 gettext catalogue, but for its header. */
function readCatalogue(path: string): string[] {
  const file = readFileSync(path);
  if (file.readUInt32LE(0) !== 0x950412de) return [];
  const table = file.readUInt32LE(16);
  return Array.from({ length: file.readUInt32LE(8) - 1 }, (_, index) => {
    const [length, start] = [
      file.readUInt32LE(table + 8 * index + 8),
      file.readUInt32LE(table + 8 * index + 12),
    ];
    return file.toString("utf8", start, start + length);
  });
}

/** The values in a Firefox language pack. */
function readLanguagePack(path: string): string[] {
  const text = execFileSync("unzip", ["-p", path, "*.ftl", "*.properties"], {
    maxBuffer: 2 ** 26,
  }).toString();
  return text.split("\n").map((line) => line.replace(/^#.*|^[\s\w.*[\]-]+=?|\{[^}]*\}/g, ""));
}

/** The lines of every message in a locale, without their menu accelerators. */
export function readTranslations(root: string, locale: string): string[] {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).toSorted();
  return paths
    .flatMap((path) => {
      if (path.endsWith(".mo") && path.includes(`/${locale}/`)) return readCatalogue(join(root, path));
      return path.includes(`/langpack-${locale}@`) ? readLanguagePack(join(root, path)) : [];
    })
    .flatMap((message) => message.replace(/[_~&]/g, "").split(/[\0\n]/));
}

/** The sayings in `fortunes-ru`, which are the only foreign text here that is not from an interface. */
export function readSayings(root: string): string[] {
  const folder = join(root, "usr/share/games/fortunes/ru");
  return readdirSync(folder)
    .filter((name) => !/\.(?:dat|u8)$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), "utf8").split(/^%\r?$/m))
    .map((saying) => saying.replace(/^\s+--.*/gm, "").replace(/\s+/g, " "));
}
