// An .xlsx or a .docx is a zip of XML parts, which name one another in "relationships".
import { posix } from "node:path";
import { checkLimit } from "../limits";
import { looksLike, refuseOtherKinds } from "../unreadable";
import { type Attributes, walkMarkup } from "./markup";
import { unzip } from "./zip";

/** A part's folder is copied into the path of each of its links, so its name must be short. */
const PART = /^(?!ppt\/).{1,200}\.xml$/;
const USUAL_MAIN_PARTS = ["xl/workbook.xml", "word/document.xml"];

export interface OfficeFile {
  format: "xlsx" | "docx";
  /** The XML of the workbook or the document. */
  main: Buffer;
  /** A part's XML, which is empty if it is missing. Each reading counts towards the limits. */
  part(path: string): Buffer;
  /** The path of the part that the main one refers to by this id. */
  pathOf(id: string | undefined): string | undefined;
  /** The XML of the main part's "styles" or "sharedStrings". */
  related(type: string): Buffer;
}

interface Link {
  id: string;
  type: string;
  path: string;
}

export function openOfficeFile(bytes: Uint8Array): OfficeFile {
  const { names, read } = unzip(bytes);
  let tags = 0;
  const part = (path: string): Buffer => {
    const xml = read(path) ?? Buffer.alloc(0);
    tags += tagsAndEntitiesIn(xml);
    checkLimit("XML tags and entities", tags);
    return xml;
  };
  const linksOf = (source: string): Link[] => {
    const { dir, base } = posix.parse(source);
    return tagsIn(part(posix.join(dir, "_rels", `${base}.rels`)), "Relationship").map(
      ({ Id = "", Type = "", Target = "" }) => ({
        id: Id,
        type: posix.basename(Type),
        path: posix.resolve("/", dir, Target.replaceAll("\\", "/")).slice(1).toLowerCase(),
      }),
    );
  };
  const named = linksOf("").find(({ type }) => type === "officeDocument")?.path ?? "";
  const mainPath = [named, ...USUAL_MAIN_PARTS].find(
    (path) => PART.test(path) && names.includes(path),
  );
  if (!mainPath) refuseOtherKinds(`zip: ${names.join(" ")}`);
  if (!mainPath) throw looksLike("a zip archive");
  const links = linksOf(mainPath);
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const usualPath = (type: string): string => posix.join(mainPath, `../${type.toLowerCase()}.xml`);
  const main = part(mainPath);
  return {
    format: /<(?:\w+:)?workbook\b/.test(main.toString("latin1", 0, 4096)) ? "xlsx" : "docx",
    main,
    part,
    pathOf: (id = "") => paths.get(id),
    related: (type) => part(links.find((link) => link.type === type)?.path ?? usualPath(type)),
  };
}

/** Counting them is far quicker than parsing them. */
function tagsAndEntitiesIn(xml: Buffer): number {
  let count = 0;
  for (let at = 0; at < xml.length; at++) if (xml[at] === 0x3c || xml[at] === 0x26) count++;
  return count;
}

/** The attributes of each element of this name. */
export function tagsIn(xml: Buffer, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  let characters = 0;
  walkMarkup(xml, {
    open(tag: string, attributes: Attributes): void {
      if (tag !== wanted) return;
      characters += Object.entries(attributes).join().length;
      checkLimit("characters of text", characters);
      checkLimit("sheets, styles or links", found.push(attributes));
    },
  });
  return found;
}
