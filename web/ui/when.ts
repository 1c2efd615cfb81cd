import { locale } from "../text";

/** A date and time, as the reader writes them. */
export function when(time: string): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}
