export { serveSystem } from "./systems/serve.ts";
