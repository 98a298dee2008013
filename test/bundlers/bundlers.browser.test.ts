// The packages as an app gets them: installed, bundled with no configuration, and run in Chromium. Build first.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, SOFTWARE_WEBGPU } from "../helpers/chromium.ts";
import { serve } from "../helpers/serve-folder.ts";
import { createProject } from "./project.ts";

const project = createProject();
const browser = await launchChromium(SOFTWARE_WEBGPU);
afterAll(async () => {
  await browser.close();
  rmSync(project.cwd, { recursive: true });
});

const inProject = (...parts) => join(project.cwd, ...parts);

async function open(url) {
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const page = await context.newPage();
  await page.goto(url);
  await expect
    .poll(() => page.evaluate(() => "app" in globalThis).catch(() => false), { timeout: 60_000 })
    .toBe(true);
  return { page, requests };
}

function serveEsbuild(folder, ...args) {
  project.run("esbuild", "--bundle", `--outdir=${folder}`, ...args);
  cpSync(inProject("index.html"), inProject(folder, "index.html"));
  return serve(inProject(folder));
}

function startNext(...args) {
  project.run("next", "build", ...args);
  return project.start("next", "start", "--hostname", "127.0.0.1", "--port", "0");
}

const BUNDLERS = {
  Vite() {
    project.run("vite", "build");
    return serve(inProject("dist"));
  },
  "Vite's dev server": () => project.start("vite", "--host", "127.0.0.1", "--port", "0"),
  esbuild: () => serveEsbuild("split", "main.js", "worker.js", "--format=esm", "--splitting"),
  "Next with webpack": () => startNext("--webpack"),
  "Next with Turbopack": () => startNext(),
};

describe.each(Object.keys(BUNDLERS))("%s", (name) => {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await BUNDLERS[name]());
    return server.close;
  }, 300_000);

  test("loads each direction at its first use, from the app's own origin", async () => {
    const { page, requests } = await open(server.url);
    const networks = () => requests.filter((url) => /\/network[^/]*$/.test(url)).length;
    expect(requests.join()).not.toMatch(/\/network|\/ort-wasm/);
    expect(await page.evaluate(() => app.transliterate("Салом, дунё!"))).toBe("سلام، دنیا!");
    expect(networks()).toBe(1);
    expect(await page.evaluate(() => app.transliterate("کتاب"))).toBe("китоб");
    expect(networks()).toBe(2);
    expect(requests.filter((url) => !url.startsWith(`${server.url}/`))).toEqual([]);
  });

  test("runs in a worker", async () => {
    const { page } = await open(server.url);
    const ask = (text) =>
      new Promise((resolve) => {
        const worker = app.startWorker();
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(text);
      });
    expect(await page.evaluate(ask, "Салом")).toBe("سلام");
  });

  if (name === "Next with Turbopack") {
    test("runs on the server", async () => {
      const response = await fetch(`${server.url}/api`, { method: "POST", body: "Салом" });
      expect(await response.text()).toBe("سلام");
    });
  }

  if (name !== "Vite") return;

  test("WebGPU runs every operator, and agrees with WebAssembly", async () => {
    const { page } = await open(server.url);
    const [gpu, wasm] = await page.evaluate(
      async (texts) => [
        await app.createTransliterator({ runtime: app.webgpuRuntime }).transliterate(texts),
        await app.transliterate(texts),
      ],
      ["Ҳаво гарм аст.", "هوا گرم است."],
    );
    expect(gpu).toEqual(["هوا گرم است.", "Ҳаво гарм аст."]);
    expect(wasm).toEqual(gpu);
  });

  test.each([
    ["wasm", { status: 404 }, "HTTP 404"],
    ["wasm", { contentType: "text/html", body: "<html>" }, "HTML"],
    ["wasm", { body: "<html>" }, "not a wasm file"],
    ["models", { status: 404 }, "HTTP 404"],
    ["models", { contentType: "text/html", body: "<html>" }, "HTML"],
  ])(
    "a bad answer for %s (%j) names the address and the option, and can be tried again",
    async (option, answer, reason) => {
      const { page, requests } = await open(server.url);
      const pattern = option === "wasm" ? /\.wasm$/ : /\.onnx$/;
      await page.route(pattern, (route) => route.fulfill(answer), { times: 1 });
      const convert = () => page.evaluate(() => app.transliterate("Салом").catch((error) => error.message));
      const message = await convert();
      for (const part of [requests.find((url) => pattern.test(url)), reason, `"${option}"`])
        expect(message).toContain(part);
      expect(await convert()).toBe("سلام");
    },
  );

  test("the options say where the files are", async () => {
    cpSync(inProject("node_modules/@dabira/neural/models"), inProject("dist/my/models"), { recursive: true });
    cpSync(
      inProject("node_modules/@dabira/neural/dist/onnxruntime/ort-wasm-simd-threaded.wasm"),
      inProject("dist/my/ort.wasm"),
    );
    const { page, requests } = await open(server.url);
    const options = { models: "/my/models", wasm: "my/ort.wasm" };
    expect(
      await page.evaluate((given) => app.createTransliterator(given).transliterate("Салом"), options),
    ).toBe("سلام");
    expect(requests.join()).not.toMatch(/assets\/(network|ort-wasm)/);
  });
});

test("esbuild's default, one script, runs too", async () => {
  const server = await serveEsbuild("whole", "main.js");
  onTestFinished(server.close);
  const { page } = await open(server.url);
  expect(await page.evaluate(() => app.transliterate("Салом"))).toBe("سلام");
});

describe("a service worker", () => {
  /** Gives the neural engine's answer or error. Lite must work either way. */
  async function askServiceWorker(server) {
    onTestFinished(server.close);
    const { page } = await open(server.url);
    const [lite, neural] = await page.evaluate(async (text) => {
      const address = app.serviceWorker ?? "/service-worker.js";
      const { installing } = await navigator.serviceWorker.register(address, { type: "module" });
      return new Promise((resolve) => {
        navigator.serviceWorker.onmessage = ({ data }) => resolve(data);
        installing.postMessage(text);
      });
    }, "Салом");
    expect(lite).toBe("سلام");
    return neural;
  }

  test("that is one script runs the models", async () => {
    project.run("vite", "build", "service");
    expect(await askServiceWorker(await serve(inProject("service/dist")))).toBe("سلام");
  });

  test("with code splitting says why it cannot", async () => {
    const args = ["main=lite.js", "service-worker.js", "--format=esm", "--splitting"];
    const answer = await askServiceWorker(await serveEsbuild("split-service", ...args));
    expect(answer).toMatch(/forbids import\(\).*"dabira\/lite"/);
  });
});

test("esbuild's bundle for Node runs away from the packages", () => {
  project.run(
    "esbuild",
    "server.js",
    "--bundle",
    "--platform=node",
    "--target=node20",
    "--format=esm",
    "--outfile=server/out.mjs",
  );
  const input = readFileSync(inProject("server/out.mjs"));
  expect(execFileSync(process.execPath, ["--input-type=module"], { input, cwd: "/", encoding: "utf8" })).toBe(
    "سلام\n",
  );
});

test("an app that imports only dabira/lite gets no wasm and no ONNX code", async () => {
  writeFileSync(
    inProject("index.html"),
    readFileSync(inProject("index.html"), "utf8").replace("main.js", "lite.js"),
  );
  project.run("vite", "build", "--outDir", "lite");
  const files = readdirSync(inProject("lite/assets"));
  expect(files).toEqual([expect.stringMatching(/\.js$/)]);
  expect(readFileSync(inProject("lite/assets", files[0]), "utf8")).not.toMatch(
    /onnxruntime|InferenceSession|WebAssembly/,
  );
  const server = await serve(inProject("lite"));
  onTestFinished(server.close);
  const { page } = await open(server.url);
  expect(await page.evaluate(() => app.transliterate("Салом"))).toBe("سلام");
});
