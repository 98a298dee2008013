export { fileError } from "./files/file-error.ts";
export { type ReadOptions, readBlocks, readLines, readText } from "./files/read.ts";
export { isSameFile, writeAside } from "./files/write.ts";
