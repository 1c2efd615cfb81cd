import * as v from "valibot";

export type Schema<T> = v.GenericSchema<unknown, T>;

export type Optional<T> = v.OptionalSchema<Schema<T>, undefined>;

/** The object that a set of field schemas describes. */
export type Fields<Entries extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Entries, undefined>
>;

type ReadonlyThroughout<T> = T extends object
  ? { readonly [Name in keyof T]: ReadonlyThroughout<T[Name]> }
  : T;

/** What an answer must be, to match a schema or a set of field schemas. */
export type View<Described> = ReadonlyThroughout<
  Described extends v.GenericSchema
    ? v.InferOutput<Described>
    : Described extends v.ObjectEntries
      ? Fields<Described>
      : never
>;

/** Adds games' fields to those of the API itself. A name used twice would hide one of the two. */
export function joinFields<Own extends v.ObjectEntries>(
  own: Own,
  ...others: v.ObjectEntries[]
): Own {
  const names = [own, ...others].flatMap(Object.keys);
  const repeated = names.find((name, place) => names.indexOf(name) !== place);
  if (repeated) throw new Error(`Two fields are called ${repeated}. Give one another name.`);
  return Object.assign({}, own, ...others);
}

/** Gives a schema its name in the OpenAPI document, and so in the client's types. */
export function named<T>(name: string, schema: Schema<T>): Schema<T> {
  return v.pipe(schema, v.title(name));
}

export function described<T>(description: string, schema: Schema<T>): Schema<T> {
  return v.pipe(schema, v.description(description));
}

/** A field that may be left out. The description states the default. */
export function optional<T>(description: string, schema: Schema<T>): Optional<T> {
  return v.optional(described(description, schema));
}

export function wholeNumber(min: number, max: number): Schema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export function oneOf<const Option extends string>(options: readonly Option[]): Schema<Option> {
  return v.picklist(options, `must be one of: ${options.join(", ")}`);
}

const LONE_SURROGATE = /\p{Surrogate}/u;

export function text(min: number, max: number): Schema<string> {
  const message = `must be text of ${min} to ${max} characters`;
  return v.pipe(
    v.string(message),
    v.minLength(min, message),
    v.maxLength(max, message),
    v.check((value) => !LONE_SURROGATE.test(value), "must be well-formed Unicode"),
  );
}

export function listOf<T>(item: Schema<T>, min: number, max: number): Schema<T[]> {
  const message = `must be a list of ${min} to ${max} items`;
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
}

/** An object with these fields and no others. `strictObject` alone would take an array. */
export function exactly<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<Fields<Entries>> {
  const object = v.strictObject(entries);
  return v.lazy((input) => (Array.isArray(input) ? v.never("must be an object") : object));
}

/** Request bodies for the API's reference, by what each one shows. */
export type Examples<Body> = Record<string, NoInfer<Body>>;

export const count: Schema<number> = v.pipe(v.number(), v.integer(), v.minValue(0));

export const timestamp: Schema<string> = v.pipe(v.string(), v.isoTimestamp());

function isLanguageTag(tag: string): boolean {
  try {
    return /^[a-z]{2,3}(-|$)/i.test(tag) && Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

export const languageTag: Schema<string> = v.pipe(
  text(2, 35),
  v.check(isLanguageTag, 'must be a language tag such as "en", "tr" or "pt-BR"'),
);

export const wordListId: Schema<string> = text(1, 64);
