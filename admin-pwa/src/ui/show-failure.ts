import { notifications } from '@mantine/notifications';
import { storageErrorMessage } from './storage-error.ts';

/** Shows "{doing}: {why}" as a toast, and returns those words. */
export function showFailure(doing: string, error: unknown): string {
  const message = `${doing}: ${storageErrorMessage(error)}`;
  notifications.show({ color: 'red', message });
  return message;
}
