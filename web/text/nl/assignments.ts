import type { Translation } from "../keys";

export default {} satisfies Translation<"assignments">;
