/** Only what a script would want goes to `output`; what a person should know goes to `notes`. */
export interface Streams {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  notes: NodeJS.WritableStream;
}
