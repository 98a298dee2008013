/** A public corpus, pinned to one commit on GitHub. */
export interface CatalogueEntry {
  name: string;
  category: string;
  repository: string;
  commit: string;
  /** As its repository states it. */
  licence: string;
  files: readonly { path: string; sha256?: string }[];
  /** Why its files are not Tajik-Farsi pairs as they stand, if they are not. */
  unpaired?: string;
}

const TG2FA = {
  repository: "stibiumghost/tajik-to-persian-transliteration",
  commit: "47792d13a97b60ea6ff562d20675cdf5e5e0a05e",
};
const PARSTEXT = {
  repository: "merchantrayyan/ParsText",
  commit: "c94287fc57ae87b228f47a415e8bb1ee36c754ce",
};

const parsTranslit = (name: string, category: string, path: string): CatalogueEntry => ({
  name: `parstranslit-${name}`,
  category,
  repository: "merchantrayyan/ParsTranslit",
  commit: "ed685e795dc644b2bea9090e96c3b5cac50741d5",
  licence: "MIT",
  files: [{ path: `data/raw/${path}.tsv` }],
});

export const CATALOGUE: readonly CatalogueEntry[] = [
  {
    name: "tg2fa-dictionary",
    category: "dictionary",
    ...TG2FA,
    licence: "none stated",
    files: [
      {
        path: "training_data/dictionary.csv",
        sha256: "74207f800e521443b0a61420f35c8826ca0d457db524ca7d49d772e31ccd01c5",
      },
    ],
  },
  {
    name: "tg2fa-news",
    category: "news",
    ...TG2FA,
    licence: "none stated (BBC text)",
    files: [
      {
        path: "training_data/news.csv",
        sha256: "f48bf8cb9742aecd6b704f121fabe9af09842a58e0e66b2a269625faad7a1d81",
      },
    ],
  },
  {
    name: "tg2fa-wiki-titles",
    category: "names",
    ...TG2FA,
    licence: "none stated (Wikipedia titles, CC BY-SA)",
    files: [
      {
        path: "training_data/unsorted_data/wiki_noise.csv",
        sha256: "0bc6ac9d2445dd45da295d74d4797ac7ac6799a5a34b0b23821355d64e118f03",
      },
    ],
  },
  {
    name: "parstext-dr",
    category: "blog",
    ...PARSTEXT,
    licence: "none stated (MIT in ParsTranslit)",
    files: [
      {
        path: "data/aligned/csv/dr.csv",
        sha256: "7b53ef0979861a97c42bdc819d4bebc69eb0f3144fbf6db21176d17a22210b41",
      },
    ],
  },
  {
    name: "parstext-bbc",
    category: "news",
    ...PARSTEXT,
    licence: "none stated (BBC text)",
    files: [
      {
        path: "data/aligned/csv/bbc.csv",
        sha256: "e177d15baa768d18e3d9df8c56523baa3d051bd14044838cb2f0fd467608e388",
      },
    ],
  },
  {
    name: "bbc-sentences",
    category: "news",
    repository: "V14DK/tajik-farsi",
    commit: "e92855c73ca35680bc7b8efbae051f388ca9f1cf",
    licence: "none stated (BBC text)",
    files: [{ path: "pairs.csv" }],
  },
  parsTranslit("dr", "blog", "blogs/dr"),
  parsTranslit("jj", "blog", "blogs/jj"),
  parsTranslit("masnavi", "poetry", "masnavi/masnavi"),
  parsTranslit("shahnameh", "epic", "shahnameh/shahnameh"),
  parsTranslit("people", "names", "paranames/paranames_per"),
  parsTranslit("places", "names", "paranames/paranames_loc"),
  parsTranslit("organizations", "names", "paranames/paranames_org"),
  parsTranslit("poetry", "poetry", "stibiumghost_updated/poetry_parts"),
  parsTranslit("prose", "prose", "stibiumghost_updated/prose_parts"),
  parsTranslit("words", "dictionary", "stibiumghost_updated/words"),
  {
    name: "quran-rowwad",
    category: "scripture",
    repository: "ewinsutriandi/data-quran",
    commit: "b17fc7745091497d394f509e6b1fc21bf946732c",
    licence: "none stated (from QuranEnc)",
    files: [
      { path: "ayah-translation/tg-arifi-quranenc.json" },
      { path: "ayah-translation/fa-ih-quranenc.json" },
    ],
    unpaired: "a JSON file for each language",
  },
  {
    name: "cldr-countries",
    category: "names",
    repository: "umpirsky/country-list",
    commit: "4d8f87526c891a7b110b530eabf910c3f7468ad6",
    licence: "MIT (data from CLDR)",
    files: [{ path: "data/tg/country.json" }, { path: "data/fa/country.json" }],
    unpaired: "a JSON file for each language",
  },
  {
    name: "garshaspnama",
    category: "epic",
    repository: "IgorShaposhnikov/Tajik-Persian-Translit",
    commit: "914ff3a854775c0a975ff43a085b0f29e45b8c7f",
    licence: "none stated",
    files: [{ path: "data/tg-fa/train.src" }],
    unpaired: "the Tajik side only",
  },
  {
    name: "shekasteh",
    category: "register",
    repository: "rasoolims/Shekasteh",
    commit: "0fa063b37d47579d4ce69dc6f355efd8bff4451c",
    licence: "MIT",
    files: [{ path: "dev.tsv" }, { path: "test.tsv" }],
    unpaired: "colloquial and formal Farsi",
  },
];
