// github-slugger is a dev dependency, and so is bundled: it has no CommonJS build.
import { WITH_LICENCES } from "../../scripts/build/with-licences.ts";
import { library } from "../../tsup.base.ts";

export default { ...library(["src/index.ts", "src/internal.ts"]), ...WITH_LICENCES };
