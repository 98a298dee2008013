// Which CUDA is needed depends on the build of ONNX Runtime's provider, so it is read from the installed one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const PROVIDER = "bin/napi-v6/linux/x64/libonnxruntime_providers_cuda.so";
// The LSTMs run on cuDNN. The provider may open it only when it starts, and then `ldd` does not list it.
const NEEDS = "CUDA needs x86-64 Linux, cuDNN and an NVIDIA GPU.";

export const INSTALL_CUDA = `${NEEDS} It also needs the provider that the install script of onnxruntime-node fetches. Run npm install onnxruntime-node, or npm rebuild onnxruntime-node if you installed it with --ignore-scripts.`;

/** `listing` is what `ldd` prints for the provider. */
export function adviceFromLinks(listing: string): string {
  const libraries = listing.split("\n").map((line) => line.trim().split(" => "));
  const missing = libraries.filter(([, path]) => path === "not found").map(([name]) => name);
  const versions = Object.entries({ CUDA: /libcudart\.so\.(\d+)/, cuDNN: /libcudnn\.so\.(\d+)/ }).flatMap(
    ([name, library]) =>
      listing
        .match(library)
        ?.slice(1)
        .map((version) => `${name} ${version}`) ?? [],
  );
  return [
    NEEDS,
    versions.length > 0 && `The installed provider links ${versions.join(" and ")}.`,
    missing.length > 0 && `These of its libraries were not found: ${[...new Set(missing)].join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What the installed `onnxruntime-node` needs to run on CUDA. */
export function cudaAdvice(): string {
  const folder = dirname(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"));
  const provider = join(folder, PROVIDER);
  if (!existsSync(provider)) return INSTALL_CUDA;
  return adviceFromLinks(spawnSync("ldd", [provider], { encoding: "utf8" }).stdout ?? "");
}
