// A JSON column may hold a value, that value's text, or nothing usable.
import { z } from 'zod';
import { firstText } from '../text/stored-text.ts';

export type Warn = (message: string) => void;
export type StoredObject = Record<string, unknown>;

const objectSchema = z.record(z.string(), z.unknown());

/** Invalid JSON is reported under `name`, and counts as nothing. */
export function storedJson(value: unknown, name?: string, warn?: Warn): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(firstText(value) ?? 'null');
  } catch {
    warn?.(`${name} is not valid JSON, so its default is shown`);
    return undefined;
  }
}

export function asObject(value: unknown): StoredObject {
  return objectSchema.safeParse(value).data ?? {};
}

export function asObjects(value: unknown): StoredObject[] {
  return Array.isArray(value) ? value.map(asObject) : [];
}

/** Undefined unless the text is a JSON object. */
export function parseJsonObject(text: string): StoredObject | undefined {
  return objectSchema.safeParse(storedJson(text)).data;
}
