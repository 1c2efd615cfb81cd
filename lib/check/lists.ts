import type { Client } from "../client/client";
import { Failure, failureOf, insist, quoted } from "./failure";
import { SAMPLE_WORDS, type SampleFile } from "./sample-files";

const QUESTION = "how are you?";
const PASS_BYTES = "Make the gateway, and any proxy or CDN, pass a request's body on as bytes.";

/**
 * The page sends a file as plain bytes, which must arrive whole. Another page may send it under its
 * own type. AWS decodes some of those, and then the server must refuse it, not store it damaged.
 */
export async function checkUpload(
  clientWith: (headers?: Record<string, string>) => Client,
  file: SampleFile,
): Promise<string> {
  const { description, type } = file;
  const fault = await uploadFault(clientWith(), file);
  if (fault)
    throw new Failure(`${description} was damaged on its way. ${fault.message}`, PASS_BYTES);
  return (await uploadFault(clientWith({ "Content-Type": type }), file))
    ? `${description} arrives intact from the page. Under its own type it is decoded on the way, and rightly refused.`
    : `${description} arrives intact, from the page and under its own type.`;
}

/** Gives the server's refusal of a file that it cannot read. */
async function uploadFault(client: Client, file: SampleFile): Promise<Failure | undefined> {
  const list = await client.uploadWordList(file.bytes()).catch((error) => {
    const failure = failureOf(error);
    if (failure.answer.code === "unreadable_file") return failure;
    throw failure;
  });
  if (list instanceof Failure) return list;
  const words = (await client.listWords(list.id)).items.map(({ word }) => word).join(", ");
  const cause = `${file.description} was damaged on its way, and stored as ${quoted(words)}.`;
  insist(words === SAMPLE_WORDS.join(", "), cause, PASS_BYTES);
  return undefined;
}

export async function checkLookUp(client: Client): Promise<string> {
  const { id } = await client.uploadWordList({ words: [QUESTION] });
  const entry = await client.getWord(id, QUESTION).catch((error) => {
    const { code } = failureOf(error).answer;
    if (code !== "not_found" && code !== "invalid_request") throw error;
  });
  insist(
    entry?.word === QUESTION,
    `The entry "${QUESTION}" was stored, but is not found.`,
    "Make any proxy or CDN pass query strings on unchanged.",
  );
  return `The entry "${QUESTION}" is found.`;
}
