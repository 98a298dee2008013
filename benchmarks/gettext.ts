// Converts a system's Tajik and Farsi translations, and checks them with gettext's own tools.
//   node scripts/run-ts.mjs benchmarks/gettext.ts /usr/share/locale [ENGINE]
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { convertDocument } from "@dabira/documents";
import { createTransliterator, type TransliteratorOptions } from "dabira";

const [folder = "/usr/share/locale", engine = "lite"] = process.argv.slice(2);

/** Directives of printf and strftime, braces, variables, tags and entities. Not the product's list, which it checks. */
const PLACEHOLDER =
  /%(?:\(\w+\))?(?:\d+\$)?[-+#0_'^I]*[\d*]*(?:\.[\d*]+)?(?:hh|ll|[hlLzjtEO])?[a-zA-Z%]|%<\w+>|\$?\{\w*\}|\$\w+|<\/?\w[^<>]*>|&\w+;|\\[nt]/g;

/** A compiled catalogue has lost its flags, and without them msgfmt checks no directive. */
const flagged = (catalogue: string): string =>
  catalogue.replace(/^(?:msgctxt .*\n)?msgid (?:.*\n)(?:".*\n)*/gm, (id) =>
    id.includes("%") ? `#, c-format\n${id}` : id,
  );

function complaints(catalogue: string): string[] {
  const { stderr } = spawnSync("msgfmt", ["--check", "-o", "/dev/null", "-"], {
    input: catalogue,
    encoding: "utf8",
  });
  return stderr.split("\n").filter((line) => /^<stdin>:\d+:/.test(line));
}

const translations = (catalogue: string): string[] =>
  Array.from(catalogue.matchAll(/^msgstr\S* ((?:".*\n)+)/gm), ([, strings]) =>
    strings!.replace(/^"|"\n"?/g, ""),
  ).slice(1);

for (const [from, to] of [
  ["tg", "fa"],
  ["fa", "tg"],
] as const) {
  const { align } = createTransliterator({ to, engine: engine as TransliteratorOptions["engine"] });
  const total = { files: 0, messages: 0, placeholders: 0, changed: 0, complaints: 0, words: 0, left: 0 };
  const messages = join(folder, from, "LC_MESSAGES");
  for (const name of readdirSync(messages)) {
    const source = flagged(
      execFileSync("msgunfmt", [join(messages, name)], {
        encoding: "utf8",
        maxBuffer: 2 ** 28,
        stdio: "pipe",
      }),
    );
    const { content, converted, unconverted } = await convertDocument(source, {
      format: "po",
      from,
      name,
      convert: (text) => align(text),
    });
    const known = new Set(complaints(source));
    for (const line of complaints(content).filter((line) => !known.has(line))) {
      total.complaints++;
      console.error(name, line);
    }
    const after = translations(content);
    for (const [at, before] of translations(source).entries()) {
      const [old, fresh] = [before, after[at]!].map((text) => text.match(PLACEHOLDER) ?? []);
      total.messages++;
      total.placeholders += old!.length;
      if (old!.join() === fresh!.join()) continue;
      total.changed++;
      console.error(`${name}\t${before}\t${after[at]}`);
    }
    total.files++;
    total.words += converted;
    total.left += unconverted.reduce((sum, { words }) => sum + words, 0);
  }
  console.log(`${from} to ${to}`, total);
}
