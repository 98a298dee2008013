import type { Command } from "commander";

export function addCorpus(_program: Command): void {}
