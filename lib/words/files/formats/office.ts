// An .xlsx or a .docx is a zip of XML parts, which name one another in "relationships".
import { posix } from "node:path";
import { tally } from "../limits";
import { looksLike, refuseOtherKinds } from "../unreadable";
import { type Attributes, walkMarkup } from "./markup";
import { unzip } from "./zip";

/** A part's folder is copied into the path of each of its links, so its name must be short. */
const PART = /^(?!ppt\/).{1,200}\.xml$/;

export interface OfficeFile {
  format: "xlsx" | "docx";
  /** The XML of the workbook or the document. */
  main: Buffer;
  /** The XML that the main part links to by an id, or by a type such as "styles". It may be empty. */
  linked(name: string): Buffer;
}

export function openOfficeFile(bytes: Uint8Array): OfficeFile {
  const files = unzip(bytes);
  const count = tally();
  const part = (path: string): Buffer => {
    const xml = files.get(path)?.() ?? Buffer.alloc(0);
    count("bytes once it is unpacked", xml.length);
    // Counting them is far quicker than parsing them.
    let tags = 0;
    for (let at = 0; at < xml.length; at++) if (xml[at] === 0x3c || xml[at] === 0x26) tags++;
    count("XML tags and entities", tags);
    return xml;
  };
  const linksOf = (source: string): Map<string, string> => {
    const { dir, base } = posix.parse(source);
    const links = tagsIn(part(posix.join(dir, "_rels", `${base}.rels`)), "Relationship");
    const paths = new Map<string, string>();
    for (const { Id = "", Type = "", Target = "" } of links) {
      const path = posix.resolve("/", dir, Target.replaceAll("\\", "/")).slice(1).toLowerCase();
      paths.set(posix.basename(Type), path).set(Id, path);
    }
    return paths;
  };
  const places = [linksOf("").get("officeDocument") ?? "", "xl/workbook.xml", "word/document.xml"];
  const mainPath = places.find((path) => PART.test(path) && files.has(path));
  if (!mainPath) refuseOtherKinds(`zip: ${[...files.keys()].join(" ")}`);
  if (!mainPath) throw looksLike("a zip archive");
  const [main, links] = [part(mainPath), linksOf(mainPath)];
  return {
    format: /<(?:\w+:)?workbook\b/.test(main.toString("latin1", 0, 4096)) ? "xlsx" : "docx",
    main,
    linked: (name) => part(links.get(name) ?? posix.join(mainPath, `../${name.toLowerCase()}.xml`)),
  };
}

/** The attributes of each element of this name. */
export function tagsIn(xml: Buffer, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  const count = tally();
  walkMarkup(xml, {
    open(tag: string, attributes: Attributes): void {
      if (tag !== wanted) return;
      count("characters of text", Object.entries(attributes).join().length);
      count("sheets, styles or links");
      found.push(attributes);
    },
  });
  return found;
}
