// While a photo is being compressed, its field holds the photo's id in place of an address. The id
// is saved with the form's draft, so the work resumes after a crash.

const prefix = 'pending-photo:';
const pattern = /pending-photo:([\da-f-]{36})/g;

export function pendingValue(photoId: string): string {
  return prefix + photoId;
}

/** Finds the pending photos anywhere in a value: in a field, inside JSON, or in rich text. */
export function pendingPhotoIds(value: unknown): string[] {
  return [...(JSON.stringify(value) ?? '').matchAll(pattern)].flatMap(([, id]) => id ?? []);
}

export function withPhotoAddress(value: unknown, photoId: string, url: string): unknown {
  return JSON.parse(JSON.stringify(value).replaceAll(pendingValue(photoId), () => url));
}
