// Converts a page in place. Only its text nodes change, so links and listeners keep working: npx vite live-page
import { align } from "dabira";

/** The text nodes under `root` that may be converted, in one list for each block. */
function blocksIn(root) {
  const blocks = new Map();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    let block = node.parentElement;
    if (!block.translate || block.closest("code, pre, script, style, textarea")) continue;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    if (!blocks.has(block)) blocks.set(block, []);
    blocks.get(block).push(node);
  }
  return blocks.values();
}

async function convertInPlace(root, to) {
  for (const nodes of blocksIn(root)) {
    // A block is converted whole, so a word can span nodes. Its alignment tells where to cut it again.
    const texts = nodes.map(({ data }) => data.replace(/[ \t\n]+/g, " "));
    const { text, alignment } = await align(texts.join(""), { to });
    let start = 0;
    for (const [at, node] of nodes.entries()) {
      const end = start + texts[at].length;
      node.data = text.slice(alignment[start], alignment[end]);
      start = end;
    }
  }
  Object.assign(root, { lang: to, dir: to === "fa" ? "rtl" : "ltr" });
}

document.querySelector("button").onclick = () => convertInPlace(document.querySelector("article"), "fa");
