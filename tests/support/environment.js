const { TestEnvironment } = require("jest-environment-node");

/** Node's environment, with a way to load a package outside the sandbox: see setup.ts. */
module.exports = class extends TestEnvironment {
  #settings = { ...process.env };

  constructor(config, context) {
    super(config, context);
    this.global.requireUnsandboxed = require;
    // Such a package must see the settings that the tests make, above all the dummy AWS keys.
    this.global.process.env = process.env;
  }

  async teardown() {
    for (const name of Object.keys(process.env)) {
      if (!(name in this.#settings)) delete process.env[name];
    }
    Object.assign(process.env, this.#settings);
    await super.teardown();
  }
};
