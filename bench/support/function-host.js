// Stands in for Lambda's runtime: loads a handler, and answers each event that its parent sends.
const { handler } = require(process.argv[2] ?? "");

process.on("message", async (event) => {
  const start = performance.now();
  const result = await handler(event);
  const milliseconds = performance.now() - start;
  process.send?.({ result, milliseconds, peakMegabytes: process.resourceUsage().maxRSS / 1024 });
});
