import { WordgamesError } from "../api";

const MINUTES_AN_HOUR = 60;

/** Makes a call in the browser's time zone, or by its clock's offset if that zone is unknown. */
export async function inOwnZone<T>(call: (query: { timeZone: string }) => Promise<T>): Promise<T> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  try {
    if (timeZone) return await call({ timeZone });
  } catch (error) {
    if (!(error instanceof WordgamesError && error.field === "timeZone")) throw error;
  }
  // These names count hours behind UTC, as the offset does.
  const hours = Math.round(new Date().getTimezoneOffset() / MINUTES_AN_HOUR);
  return call({ timeZone: `Etc/GMT${hours < 0 ? "" : "+"}${hours}` });
}
