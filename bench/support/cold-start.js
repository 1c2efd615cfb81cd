// Loads a handler and gives it one event. The times run from this line, so Node's start-up is not in them.
const [start, before] = [process.hrtime.bigint(), process.cpuUsage()];
const [bundle = "", event = ""] = process.argv.slice(2);

require(bundle)
  .handler(JSON.parse(event))
  .then((/** @type {{ statusCode: number }} */ { statusCode }) => {
    const milliseconds = Number(process.hrtime.bigint() - start) / 1e6;
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ statusCode, milliseconds, processorMs: (user + system) / 1000 }));
    process.exit();
  });
