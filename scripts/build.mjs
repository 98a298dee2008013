// Installs and builds what is missing. Each package runs this before it is packed or published.
import { installAndBuild } from "./workspace.mjs";

installAndBuild();
