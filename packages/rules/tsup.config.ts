import { copyNotice, library } from "../../tsup.base.ts";

export default {
  ...library(["src/index.ts", "src/lite.ts", "src/lite/to-fa.ts", "src/lite/to-tg.ts", "src/formal.ts"]),
  onSuccess: copyNotice,
};
