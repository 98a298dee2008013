import type { Download } from "./messages.ts";

/** Counts the bytes that come through `fetch`, and reports them as they arrive. */
export class DownloadMeter {
  private download: Download | undefined;

  constructor(private readonly report: (download: Download | undefined) => void) {}

  watch(fetch: typeof globalThis.fetch): typeof globalThis.fetch {
    return async (...request) => {
      const response = await fetch(...request);
      if (!response.ok || !response.body) return response;
      this.download ??= { loaded: 0, total: 0 };
      const { download } = this;
      // The length of a compressed file is not that of the bytes that it gives.
      const length = response.headers.has("content-encoding")
        ? 0
        : Number(response.headers.get("content-length"));
      download.total = length > 0 && download.total !== undefined ? download.total + length : undefined;
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (bytes, stream) => {
          download.loaded += bytes.length;
          if (download === this.download) this.report({ ...download });
          stream.enqueue(bytes);
        },
      });
      return new Response(response.body.pipeThrough(counter), response);
    };
  }

  reset(): void {
    if (this.download) this.report(undefined);
    this.download = undefined;
  }
}
