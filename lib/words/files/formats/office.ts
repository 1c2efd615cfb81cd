// An .xlsx or a .docx is a zip of XML parts, which name one another in "relationships".
import { posix } from "node:path";
import { looksLike, zipKind } from "../file-kind";
import { checkTableSize } from "../rows";
import { walkMarkup } from "./markup";
import { unzip } from "./zip";

const PART = /^(?:xl|word|_rels)\/.*\.(?:xml|rels)$/i;
/** These can be large, and hold no list. */
const UNREAD_PART = /^\w+\/(?:drawings|charts|pivot\w+|externalLinks|theme|glossary)\//i;
const USUAL_MAIN_PARTS = ["xl/workbook.xml", "word/document.xml"];

export interface OfficeFile {
  format: "xlsx" | "docx";
  /** The XML of the workbook or the document. */
  main: string;
  /** A part's XML, or "" if it is missing. */
  part(path: string): string;
  /** The path of the part that the main one refers to by this id. */
  pathOf(id: string | undefined): string | undefined;
  /** The XML of the main part's "styles" or "sharedStrings". */
  related(type: string): string;
}

interface Link {
  id: string;
  type: string;
  path: string;
}

export function openOfficeFile(bytes: Uint8Array): OfficeFile {
  const { names, files } = unzip(bytes, (name) => PART.test(name) && !UNREAD_PART.test(name));
  const part = (path: string): string => files.get(path)?.toString() ?? "";
  const linksOf = (source: string): Link[] => {
    const { dir, base } = posix.parse(source);
    return tagsIn(part(posix.join(dir, "_rels", `${base}.rels`)), "Relationship").map(
      ({ Id = "", Type = "", Target = "" }) => ({
        id: Id,
        type: posix.basename(Type),
        path: posix.resolve("/", dir, Target).slice(1).toLowerCase(),
      }),
    );
  };
  const named = linksOf("").find(({ type }) => type === "officeDocument")?.path ?? "";
  const mainPath = [named, ...USUAL_MAIN_PARTS].find((path) => files.has(path));
  if (!mainPath) throw looksLike(zipKind(names));
  const links = linksOf(mainPath);
  const paths = new Map(links.map(({ id, path }) => [id, path]));
  const usualPath = (type: string): string =>
    `${posix.dirname(mainPath)}/${type.toLowerCase()}.xml`;
  return {
    format: mainPath.startsWith("xl/") ? "xlsx" : "docx",
    main: part(mainPath),
    part,
    pathOf: (id = "") => paths.get(id),
    related: (type) => part(links.find((link) => link.type === type)?.path ?? usualPath(type)),
  };
}

/** The attributes of each element of this name. */
export function tagsIn(xml: string, wanted: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  walkMarkup(xml, "xml", {
    open(tag: string, attributes: Record<string, string>): void {
      if (tag === wanted) checkTableSize(found.push(attributes), 0);
    },
  });
  return found;
}
