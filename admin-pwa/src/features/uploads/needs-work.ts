import type { UploadCard } from '../../data/store/database.ts';

export function needsWork(card: UploadCard): boolean {
  const { arrivingWith, compressed, destination, isUploaded, replaces, error } = card;
  if (error !== undefined || arrivingWith !== undefined) return false;
  return !compressed || replaces !== undefined || (destination !== undefined && !isUploaded);
}
