// The build keeps this in a file of its own, so that a bundler can leave out its models where it is not called.
export { searchKey } from "@dabira/lite/lazy-search";
