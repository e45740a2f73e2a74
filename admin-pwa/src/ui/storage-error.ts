import { i18n } from '@joinery/shared/i18n/i18n';
import { errorMessage } from '@joinery/shared/text/error-message';

/** Dexie may wrap the browser's error, as `inner` of an AbortError. */
export function isOutOfSpace(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  if ('name' in error && error.name === 'QuotaExceededError') return true;
  return 'inner' in error && isOutOfSpace(error.inner);
}

export function storageErrorMessage(error: unknown): string {
  return isOutOfSpace(error)
    ? i18n.t('This device is out of storage space. Free some space, then try again.')
    : errorMessage(error);
}
