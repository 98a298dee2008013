import lettersModel from "../models/letters.tsv";
import toFarsiModel from "../models/to-fa.tsv";

export const letters: string = lettersModel;
export const toFarsi: string = toFarsiModel;
