import { bareText } from "./name-filter";

/** Not every ending there is, since "anna.li" and "sam.fox" are likelier to be names. */
const ENDINGS = `ai app au bet biz blog br ca casino cc chat click cloud club cn co de dev edu es eu
  example fr fun games gg gl gov icu info io it jp link live lol ly me nl nz online page pl ru shop
  site space store tech tk top tv uk us vip website wiki ws wtf xxx xyz zone`.split(/\s+/);
const COMMONEST = "(?:c[o0]m|n[e3]t|[o0]rg)";
const DISGUISED_DOT = String.raw`(?:\s*[([{]?[.,][)\]}]?\s*|[\s([{_-]*d[o0]t[\s)\]}_-]*)`;

const ADDRESS = new RegExp(
  [
    String.raw`h[tx][tx]ps?\W|:\/\/|\bw\W?w\W?w\W+\w`,
    String.raw`\d+\.\d+\.\d+\.\d+`,
    String.raw`\w\.[a-z]{2,}\/`,
    String.raw`\S${DISGUISED_DOT}${COMMONEST}(?![a-z])`,
    // Initials and titles are no domain: "J.de Vries", "Mr.Fun".
    String.raw`[^\s.]{2}(?<!\b(?:dr|mrs?|ms|st))(?:\.|\W+dot\W+|[([]\.[)\]])(?:${ENDINGS.join("|")})(?![a-z])`,
  ].join("|"),
);

/** Whether a name holds something that a reader could type into a browser. */
export function hasWebAddress(name: string): boolean {
  return ADDRESS.test(bareText(name).toLowerCase().replaceAll("。", "."));
}
