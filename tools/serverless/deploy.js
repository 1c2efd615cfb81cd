// The Serverless Framework loads JavaScript only.
require("tsx/cjs");

module.exports = require("./deploy-plugin").DeployPlugin;
