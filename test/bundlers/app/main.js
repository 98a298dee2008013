import * as dabira from "dabira";
import { webgpuRuntime } from "dabira/webgpu";

const startWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

globalThis.app = { ...dabira, webgpuRuntime, startWorker };
