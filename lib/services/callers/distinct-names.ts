/** The blank Braille pattern draws nothing, though Unicode does not call it ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Names that look the same have the same key. */
export function nameKey(name: string): string {
  return name.replace(INVISIBLE, "").normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The first of these people to have a name keeps it. The next is "Sam (2)". */
export function distinctNames<Named extends { name: string }>(people: readonly Named[]): Named[] {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  return people.map((person) => {
    const key = nameKey(person.name);
    let { name } = person;
    let number = lastNumbers.get(key) ?? 1;
    while (taken.has(nameKey(name))) name = `${person.name} (${++number})`;
    lastNumbers.set(key, number);
    taken.add(nameKey(name));
    return { ...person, name };
  });
}
