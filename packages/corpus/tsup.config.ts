// Observable Plot is a dev dependency, and so is bundled: it has no CommonJS build, and installed whole it is 7 MB.
import { WITH_LICENCES } from "../../scripts/build/with-licences.ts";
import { library } from "../../tsup.base.ts";

export default {
  ...library(["src/index.ts", "src/internal.ts", "src/charts.ts", "src/tables.ts"]),
  ...WITH_LICENCES,
};
