/** From the commonest letter in English text to the rarest. */
export const ENGLISH_ORDER = [..."etaoinshrdlcumwfgypbvkjxqz"];
