import { defineConfig } from "vite";
import { offline } from "./offline-plugin.ts";

export default defineConfig({
  // The built page can be served from any folder.
  base: "./",
  // The worker loads each parser when it is first needed.
  worker: { format: "es" },
  // The page's security policy allows no inlined font.
  build: { assetsInlineLimit: 0 },
  plugins: [offline()],
});
