// The commands that need the AWS SDK. The build makes this a bundle of its own.
export { backup, restore } from "./backup";
export { createKey, listKeys, revokeKey } from "./keys";
export { serve } from "./serve";
