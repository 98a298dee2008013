const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(NODE_ENV|NODE_PATH|VITEST|TEST$|ORT_)/.test(name),
);

/** The environment for a tool that must not see that it runs under a test, nor call its makers. */
export const userEnv = {
  ...Object.fromEntries(inherited),
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};
