import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createNeuralEngine } from "@dabira/neural";
import { nodeRuntime } from "@dabira/neural/node";
import { wasmRuntime } from "@dabira/neural/wasm";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "../../../test/helpers/folder.ts";

const shipped = fileURLToPath(new URL("../models", import.meta.url));
const LINES = [
  "Имрӯз ҳаво гарм аст.",
  "Кӯдакон дар боғ бозӣ мекунанд",
  "шаб",
  "Мо фардо ба Самарқанд меравем, агар борон наборад.",
];
const toFarsi = async (engine, lines) => (await engine.convert(lines, { to: "fa" })).map(({ text }) => text);

function copyOfModels() {
  const models = folder();
  cpSync(join(shipped, "to-fa"), join(models, "to-fa"), { recursive: true });
  return { models, file: (name) => join(models, "to-fa", name) };
}

test("both runtimes give a line one answer: alone, in a batch and in concurrent calls", async () => {
  const [wasm, node] = [wasmRuntime, nodeRuntime].map((runtime) =>
    createNeuralEngine({ runtime, models: shipped }),
  );
  const together = await toFarsi(wasm, LINES);
  expect(together[0]).toBe("امروز هوا گرم است.");
  for (const engine of [wasm, node]) {
    expect((await Promise.all(LINES.map((line) => toFarsi(engine, [line])))).flat()).toEqual(together);
    await engine.dispose();
    expect(await toFarsi(engine, LINES.toReversed())).toEqual(together.toReversed());
  }
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe("1");
});

test("a missing model is named, and loads once it is there", async () => {
  const { models, file } = copyOfModels();
  rmSync(file("network.onnx"));
  const engine = createNeuralEngine({ runtime: nodeRuntime, models });
  await expect(toFarsi(engine, ["шаб"])).rejects.toMatchObject({
    code: "MODEL_MISSING",
    message: expect.stringContaining(file("network.onnx")),
  });
  cpSync(join(shipped, "to-fa/network.onnx"), file("network.onnx"));
  expect(await toFarsi(engine, ["шаб"])).toEqual(["شب"]);
});

test.each([
  ["network.onnx", (bytes) => bytes.fill(7, 9000, 9010), "checksum"],
  ["words.bin", (bytes) => bytes.subarray(0, 100), "checksum"],
  ["manifest.json", () => "<html>", "not JSON"],
  ["manifest.json", () => "null", 'no "format"'],
  ["manifest.json", () => '{"format": 99}', "Upgrade dabira"],
])("a damaged %s is refused", async (name, damage, reason) => {
  const { models, file } = copyOfModels();
  writeFileSync(file(name), damage(readFileSync(file(name))));
  const failure = toFarsi(createNeuralEngine({ runtime: nodeRuntime, models }), ["шаб"]);
  await expect(failure).rejects.toMatchObject({
    code: "MODEL_CORRUPT",
    message: expect.stringMatching(`${name}.*${reason}`),
  });
});

test("models load over HTTP, and a 404 names the address", async () => {
  const server = createServer(({ url }, response) => {
    if (url.startsWith("/to-fa/")) response.end(readFileSync(join(shipped, url)));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const models = `http://127.0.0.1:${server.address().port}`;
  const engine = createNeuralEngine({ runtime: nodeRuntime, models });
  expect(await toFarsi(engine, ["шаб"])).toEqual(["شب"]);
  await expect(engine.convert(["شب"], { to: "tg" })).rejects.toThrow(
    `${models}/to-tg/manifest.json: HTTP 404`,
  );
});
