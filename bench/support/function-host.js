// Stands in for Lambda's runtime: loads a handler, and answers each event that its parent sends.
const { handler } = require(process.argv[2] ?? "");

process.on("message", async (event) => {
  const start = performance.now();
  const before = process.cpuUsage();
  const result = await handler(event);
  const { user, system } = process.cpuUsage(before);
  const milliseconds = performance.now() - start;
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  process.send?.({ result, milliseconds, processorMs: (user + system) / 1000, peakMegabytes });
});
