interface LogLine {
  level: "info" | "warn" | "error";
  message: string;
  [field: string]: unknown;
}

export type Log = (line: LogLine) => void;

/** One JSON object a line, which CloudWatch Logs Insights reads as fields. */
export const logToStdout: Log = (line) => {
  process.stdout.write(`${JSON.stringify(line)}\n`);
};

export function withFields(log: Log, fields: object): Log {
  return (line) => log({ ...line, ...fields });
}

export function describeError(error: unknown): object {
  const { name, message, stack, cause } = Object(error) as Partial<Error>;
  return {
    name,
    // A syntax error quotes the text that it was reading, which may hold an answer.
    message: name === "SyntaxError" ? undefined : message,
    stack: stack?.split("\n").filter((line) => line.startsWith("    at ")),
    cause: cause === undefined ? undefined : describeError(cause),
  };
}
