import { LIMITS, MAX_ROWS } from "../../../lib/words/files/limits";
import { read, refusal, zip } from "./support";

const latin1 = (text) => Buffer.from(text, "latin1");

test.each([
  ["empty", ""],
  ["empty", "\uFEFF \r\n"],
  ["No word", "Word,Clue\n"],
  ["No word", "1\n2\n3"],
  ["No word", "#separator:tab\n#html:true\n"],
  ["No word", "#separator:tab\n#guid column:1\n#deck column:2\nx1\tMy deck\n"],
  ["PDF", "%PDF-1.7\n1 0 obj"],
  ["picture", latin1("\x89PNG\r\n\x1A\n")],
  ["picture", latin1("\xFF\xD8\xFF\xE0")],
  ["picture", "GIF89a"],
  ["picture", "\0\0\0\x18ftypheic"],
  [".xls", latin1("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")],
  ["RTF", "{\\rtf1\\ansi cat}"],
  ["binary", latin1("\x1F\x8B\x08")],
  [".docx", zip({ "word/document.xml": "cat" })],
  ["PowerPoint", zip({ "ppt/presentation.xml": "" })],
  [".ods", zip({ mimetype: "", "content.xml": "cat" })],
  [".apkg", zip({ "collection.anki2": "" })],
  ["zip archive", zip({ "words.txt": "cat" })],
  ["web page", "<!DOCTYPE html>\n<p>cat</p>"],
  ["XML", '<?xml version="1.0"?><words/>'],
  ["JSON", '{"cat": "a pet"}'],
])("a file that is no list says what it looks like: %s", (kind, file) => {
  expect(refusal(() => read(file))).toMatchObject({
    code: "unreadable_file",
    message: expect.stringContaining(kind),
  });
});

test.each([
  ["bytes", Buffer.alloc(LIMITS["bytes (10 MB)"] + 1, "a")],
  ["rows", "a\n".repeat(MAX_ROWS + 1)],
  ["cells", `word,clue\n${",".repeat(LIMITS.cells)}`],
])("a file with too many %s is too large", (_, file) => {
  expect(refusal(() => read(file)).code).toBe("too_large");
});
