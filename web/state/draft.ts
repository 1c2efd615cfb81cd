import { stored, useStore } from "./store";

export interface Draft<T> {
  draft: T;
  /** The props that tie a field to one setting. */
  field<Key extends keyof T>(key: Key): { value: T[Key]; onChange(value: T[Key]): void };
}

/** A form's choices, kept through a reload and for the next time. */
export function useDraft<T extends object>(name: string, defaults: T): Draft<T> {
  const store = stored<Partial<T>>(`settings:${name}`, {});
  const draft = { ...defaults, ...useStore(store) };
  return {
    draft,
    field: (key) => ({
      value: draft[key],
      onChange: (value) => store.set({ ...store.get(), [key]: value }),
    }),
  };
}
