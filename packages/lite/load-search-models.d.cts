/** The texts of the models that `searchKey` needs. */
export function loadSearchModels(): { toFarsi: string; letters: string };
