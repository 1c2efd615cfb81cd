// The commands that need the AWS SDK. The build makes this a bundle of its own.
export { backup, restore } from "./backup";
export { check } from "./check";
export { redraw, setDaily, showDailies } from "./daily";
export { createKey, listKeys, revokeKey } from "./keys";
export { ban, rename, showPlayer, unban } from "./players";
export { serve } from "./serve";
