// Vite bundles a worker as one script, and leaves the models as files beside it.
import serviceWorker from "../service-worker.js?worker&url";

globalThis.app = { serviceWorker };
