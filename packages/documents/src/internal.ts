// What the command shares with this package. It is no part of the public interface.
export { naming } from "./errors.ts";
export { checkSignature, faultOfExtension } from "./other-formats.ts";
