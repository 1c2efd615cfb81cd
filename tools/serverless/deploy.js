// The Serverless Framework loads JavaScript only.
require("tsx/cjs/api").register();

module.exports = require("./deploy-plugin").DeployPlugin;
