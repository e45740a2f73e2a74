import { notifications } from '@mantine/notifications';
import { storageErrorMessage } from './storage-error.ts';

/** Shows a red toast such as "That was not saved: <reason>", and returns its text. */
export function showFailure(doing: string, error: unknown): string {
  const message = `${doing}: ${storageErrorMessage(error)}`;
  notifications.show({ color: 'red', message });
  return message;
}
