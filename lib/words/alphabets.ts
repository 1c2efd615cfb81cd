import { DEFAULT_LANGUAGE, NO_LANGUAGE, usableLanguage } from "./language-tags";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

/** Letters that a language counts as its own; accented forms that it does not are left out. */
const BY_LANGUAGE: Record<string, string> = {
  az: "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz",
  be: "абвгдеёжзійклмнопрстуўфхцчшыьэюя",
  bg: "абвгдежзийклмнопрстуфхцчшщъьюя",
  bs: "abcčćdđefghijklmnopqrsštuvwxyzž",
  cs: "abcčdefghijklmnopqrřsštuvwxyzž",
  da: `${LATIN}æøå`,
  de: `${LATIN}ß`,
  en: LATIN,
  eo: "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz",
  es: "abcdefghijklmnñopqrstuvwxyz",
  et: "abcdefghijklmnopqrsšzžtuvwõäöüxy",
  fa: "آاءبپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
  fi: `${LATIN}åäö`,
  fr: `${LATIN}æœ`,
  hr: "abcčćdđefghijklmnopqrsštuvwxyzž",
  hu: "abcdefghijklmnoöpqrstuüvwxyz",
  is: "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
  kk: "аәбвгғдеёжзийкқлмнңоөпрстуұүфхһцчшщъыіьэюя",
  lt: "abcčdefghijklmnopqrsštuvwxzž",
  lv: "aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž",
  mk: "абвгдѓежзѕијклљмнњопрстќуфхцчџш",
  mn: "абвгдежзийклмноөпрстуүфхцчшщъыьэюя",
  mt: "abċcdefġghħijklmnopqrstuvwxyżz",
  nb: `${LATIN}æøå`,
  nl: LATIN,
  nn: `${LATIN}æøå`,
  no: `${LATIN}æøå`,
  pl: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
  ro: "aăâbcdefghiîjklmnopqrsștțuvwxyz",
  sk: "aäbcčdefghijklmnoôpqrsštuvwxyzž",
  sl: "abcčćdđefghijklmnopqrsštuvwxyzž",
  sq: "abcçdeëfghijklmnopqrstuvwxyz",
  sr: "абвгдђежзијклљмнњопрстћуфхцчџш",
  sv: `${LATIN}åäö`,
  tr: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  vi: "aăâbcdđeêfghijklmnoôơpqrstuưvwxyz",
};

const BY_SCRIPT: Record<string, string> = {
  Arab: "اآبتثجحخدذرزسشصضطظعغفقكلمنهوي",
  Armn: "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ",
  Cyrl: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
  Geor: "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
  Grek: "αβγδεζηθικλμνξοπρστυφχψω",
  Hebr: "אבגדהוזחטיכלמנסעפצקרשת",
  Jpan: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー",
  Latn: LATIN,
};

/** These are no alphabets: on a board and in a word, a letter with its vowel sign is another letter. */
const WITHOUT_SIGNS: Partial<Record<string, string>> = {
  Deva: "अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
  Thai: "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮฯะาำเแโใไๆ",
};

/** The keys of a keyboard for this language; none for a script that no keyboard can list. */
export function alphabetOf(language: string): string[] {
  if (Object.hasOwn(BY_LANGUAGE, language)) return [...(BY_LANGUAGE[language] as string)];
  const locale = new Intl.Locale(usableLanguage(language));
  const usualScript = usualScriptOf(locale);
  const script = locale.script ?? usualScript;
  const own = script === usualScript ? BY_LANGUAGE[locale.language] : undefined;
  return [...(own ?? BY_SCRIPT[script] ?? "")];
}

/** Hangman's keys, for some of the scripts that write vowels as signs. */
export function keysWithoutSigns(script: string): string[] | undefined {
  return WITHOUT_SIGNS[script]?.split("");
}

export function scriptOfLanguage(language: string): string {
  if (language === DEFAULT_LANGUAGE) return "Latn";
  const locale = new Intl.Locale(usableLanguage(language));
  return locale.script ?? usualScriptOf(locale);
}

function usualScriptOf({ language }: Intl.Locale): string {
  // Node 20 gives no `language` for "und".
  return new Intl.Locale(language ?? NO_LANGUAGE).maximize().script ?? "Latn";
}
