// A JSON column may hold a value, that value's text, or nothing usable.
import { isPlainObject } from 'es-toolkit';
import * as z from 'zod/mini';

export type Warn = (message: string) => void;
export type StoredObject = Record<string, unknown>;

const objectSchema = z.record(z.string(), z.unknown());

/** The database's own limit, which it cannot apply to JSON that is stored as text. */
const depthLimit = 100;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (depth >= depthLimit) return true;
  if (typeof value !== 'object' || value === null) return false;
  return Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

/** Exports write an empty value as the word NULL, for a whole column or inside its JSON. */
function emptyingNull(_key: string, value: unknown): unknown {
  return typeof value === 'string' && value.trim() === 'NULL' ? null : value;
}

/** Undefined for text that is not valid JSON. */
export function storedJson(value: unknown): unknown {
  const text = typeof value === 'string' ? value.trim() : JSON.stringify(value);
  if (text === '' || text === 'NULL') return null;
  try {
    const parsed: unknown = JSON.parse(text, emptyingNull);
    return isTooDeep(parsed) ? undefined : parsed;
  } catch {
    return undefined;
  }
}

export function asObject(value: unknown): StoredObject {
  if (!isPlainObject(value)) return {};
  // A list reads thousands of rows through this, and the schema is needed only to drop this key.
  return Object.hasOwn(value, '__proto__') ? objectSchema.parse(value) : { ...value };
}

export function asObjects(value: unknown): StoredObject[] {
  return Array.isArray(value) ? value.map(asObject) : [];
}

/** Undefined unless the text is a JSON object. */
export function parseJsonObject(text: string): StoredObject | undefined {
  return objectSchema.safeParse(storedJson(text)).data;
}
