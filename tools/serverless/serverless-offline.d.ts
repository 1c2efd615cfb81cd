/** It ships no types: `offline-plugin.ts` describes the part that is used. */
declare module "serverless-offline";
