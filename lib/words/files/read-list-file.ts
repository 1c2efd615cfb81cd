import { DEFAULT_LANGUAGE } from "../letters";
import { decodeFile } from "./decode";
import { ListBuilder, type ReadList } from "./list-builder";
import type { ListFileOptions } from "./options";

export type { ListFileOptions };

export async function readListFile(
  bytes: Uint8Array,
  options: ListFileOptions = {},
): Promise<ReadList> {
  const list = new ListBuilder(options.language ?? DEFAULT_LANGUAGE);
  const { text, encoding } = decodeFile(bytes, options);
  Object.assign(list.detected, { format: "lines", encoding });
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (line.trim()) list.add(index + 1, line);
  });
  return list.finish();
}
