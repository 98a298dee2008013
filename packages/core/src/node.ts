export { fileError } from "./files/file-error.ts";
export { type Header, openJournal, readJournal } from "./files/journal.ts";
export { type ReadOptions, readBlocks, readLines, readText } from "./files/read.ts";
export { checkWritable, isSameFile, writeAside } from "./files/write.ts";
