// The Serverless Framework loads JavaScript only, and serverless-offline is an ES module.
import "tsx/cjs";
import { createRequire } from "node:module";
import ServerlessOffline from "serverless-offline";

const { offlinePlugin } = createRequire(import.meta.url)("./offline-plugin");

export default offlinePlugin(ServerlessOffline);
