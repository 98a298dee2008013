import type { Engine, EngineName } from "@dabira/core/internal";
import { lazyLiteEngine } from "@dabira/lite/lazy";
import { createNeuralEngine, type NeuralOptions } from "@dabira/neural";
import { tableEngine } from "@dabira/rules";

export const ENGINES: Record<EngineName, (options: NeuralOptions) => Engine> = {
  neural: createNeuralEngine,
  lite: () => lazyLiteEngine,
  table: () => tableEngine,
};
