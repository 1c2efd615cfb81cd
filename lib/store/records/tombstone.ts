/** Stands in for something deleted, so that a late retry does not make it again. */
export interface Tombstone {
  deleted: true;
  expiresAt: number;
}

export function living<T extends object>(record: T | Tombstone | undefined): T | undefined {
  return record && !("deleted" in record) ? record : undefined;
}
