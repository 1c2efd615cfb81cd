import { hasCode } from "../api";
import { t } from "../text";

// The first that matches wins, since each also claims to be those after it.
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

/** Such as "Firefox on Windows". */
export function deviceName(): string {
  const among = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([sign]) => navigator.userAgent.includes(sign))?.[1];
  const [browser = t("home.aBrowser"), system] = [among(BROWSERS), among(SYSTEMS)];
  return system ? t("home.browserOn", { browser, system }) : browser;
}

/** Puts the limit on tokens in the page's words. */
export async function withRoomForDevice<T>(call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    if (!hasCode(error, "too_large")) throw error;
    throw new Error(t("home.tooManyDevices"));
  }
}

/** The name of a saved key's token. It is the same in every language, so that any page knows it. */
export const SAVED_KEY = "Saved key";

/** The server names a player's first token, in English. */
export function shownDeviceName(name: string): string {
  if (name === SAVED_KEY) return t("home.savedKey");
  return name === "First device" ? t("home.firstDevice") : name;
}
