import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { createNeuralEngine } from "@dabira/neural";
import { cudaRuntime, nodeRuntime } from "@dabira/neural/node";
import { webgpuRuntime } from "@dabira/neural/webgpu";
import { expect, test, vi } from "vitest";
import { adviceFromLinks } from "../src/cuda-advice.ts";

const convert = async (runtime, text, to) =>
  (await createNeuralEngine({ runtime }).convert([text], { to }))[0].text;

test.skipIf(existsSync("/dev/nvidiactl"))("CUDA, where there is none, says how to get it", () =>
  expect(convert(cudaRuntime, "шаб", "fa")).rejects.toMatchObject({
    code: "RUNTIME_MISSING",
    message: expect.stringContaining("npm install onnxruntime-node"),
  }),
);

test.each([
  [
    "\tlibcublas.so.13 => not found\n\tlibcudart.so.13 => /lib/libcudart.so.13 (0x7f00)\n\tlibcuda.so.1 => not found\n",
    /links CUDA 13\. .* not found: libcublas\.so\.13, libcuda\.so\.1\.$/,
  ],
  [
    "\tlibcudart.so.12 => /lib/libcudart.so.12 (0x7f00)\n\tlibcudnn.so.9 => /lib/libcudnn.so.9 (0x7f01)\n",
    /links CUDA 12 and cuDNN 9\.$/,
  ],
  ["", /GPU\.$/],
])("the advice for CUDA names what the provider links, case %#", (listing, advice) => {
  expect(adviceFromLinks(listing)).toMatch(advice);
});

test("WebGPU, where there is none, says how to get it", () =>
  expect(convert(webgpuRuntime, "шаб", "fa")).rejects.toMatchObject({
    code: "RUNTIME_MISSING",
    message: expect.stringContaining("needs a browser"),
  }));

test.each([
  ["Имрӯз ҳаво гарм аст.", "fa"],
  ["کودکان در باغ بازی می‌کنند.", "tg"],
])("the float graph writes %s as the int8 one does", async (text, to) => {
  const native = await nodeRuntime();
  const create = vi.fn((graph, options) => native.InferenceSession.create(graph, options));
  const asGpu = async () => ({
    ...native,
    InferenceSession: { create },
    gpu: { name: "the CPU", advice: "" },
  });
  expect(await convert(asGpu, text, to)).toBe(await convert(nodeRuntime, text, to));

  const folder = fileURLToPath(new URL(`../models/to-${to}`, import.meta.url));
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".onnx"));
  const loaded = create.mock.calls.map(([graph]) =>
    files.find((file) => readFileSync(join(folder, file)).equals(graph)),
  );
  expect(loaded.length).toBeGreaterThan(0);
  for (const file of loaded) expect(file).toMatch(/\.float\.onnx$/);
});

test("a worker thread does not load native ONNX Runtime with its telemetry on", async () => {
  const built = JSON.stringify(new URL("../dist/node.js", import.meta.url));
  const script = `import(${built}).then(({ nodeRuntime }) => nodeRuntime())`;
  const [error] = await once(new Worker(script, { eval: true, env: {} }), "error");
  expect(error.message).toContain('ORT_DISABLE_TELEMETRY = "1" in the main thread');
});
