/** Words whose final и is no ezafe. Any other word that ends in that sound is spelt with ӣ. */
const WITHOUT_EZAFE: ReadonlySet<string> = new Set(
  `ки чи зи ни си би ми
  балки чунки зероки азбаски баски инки онки чунонки ҳамчунонки чандонки вақтеки кошки ҳарки
  агарчи гарчи арчи ҳарчи ончи чунончи`.split(/\s+/),
);

/** Whether a folded Tajik word carries the ezafe. */
export function hasEzafe(letters: string): boolean {
  return letters.endsWith("и") && !WITHOUT_EZAFE.has(letters);
}
