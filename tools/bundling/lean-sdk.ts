import type { Plugin } from "esbuild";

/** Modules of the AWS SDK that each cold start would load and run for nothing, and their stand-ins. */
const STAND_INS: [path: RegExp, contents: string][] = [
  // A function has no ~/.aws: its settings are all in its environment.
  [
    /shared-ini-file-loader.loadSharedConfigFiles\.js$/,
    `export { CONFIG_PREFIX_SEPARATOR } from "./constants";
     export const loadSharedConfigFiles = async () => ({ configFile: {}, credentialsFile: {} });`,
  ],
  // DynamoDB's client makes a cache for discovered endpoints, and none of its commands uses it.
  [
    /middleware-endpoint-discovery.dist-es.resolveEndpointDiscoveryConfig\.js$/,
    "export const resolveEndpointDiscoveryConfig = (config) => config;",
  ],
];

export const leanSdk: Plugin = {
  name: "lean-sdk",
  setup(bundler) {
    for (const [filter, contents] of STAND_INS) bundler.onLoad({ filter }, () => ({ contents }));
  },
};
