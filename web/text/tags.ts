/** "de" of "de-AT". */
export function baseOf(tag: string): string {
  return tag.replace(/-.*/, "");
}
