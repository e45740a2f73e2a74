// While a photo is being compressed, its field holds the photo's id in place of an address. The id
// is saved with the form's draft, so the work resumes after a crash.

const prefix = 'pending-photo:';

export function pendingValue(photoId: string): string {
  return prefix + photoId;
}

export function pendingPhotoId(value: unknown): string | undefined {
  return typeof value === 'string' && value.startsWith(prefix)
    ? value.slice(prefix.length)
    : undefined;
}
