import type { UploadCard } from '../../data/store/database.ts';

export function needsWork(card: UploadCard): boolean {
  const { arrivingWith, compressed, destination, isUploaded, error } = card;
  if (error !== undefined || arrivingWith !== undefined) return false;
  return !compressed || (destination !== undefined && !isUploaded);
}
