import type { UploadCard } from '../store/database.ts';

export function needsWork({ compressed, destination, isUploaded, error }: UploadCard): boolean {
  return error === undefined && (!compressed || (destination !== undefined && !isUploaded));
}
