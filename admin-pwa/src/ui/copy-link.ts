import { i18n } from '@joinery/shared/i18n/i18n';
import { notifications } from '@mantine/notifications';

/** `input` shows the link, and selects it when it has the focus. */
export async function copyLink(link: string, input: HTMLInputElement | null): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notifications.show({ id: 'copied', message: i18n.t('Link copied') });
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    input?.focus();
    notifications.show({ id: 'selected', message: i18n.t('The link is selected. Copy it.') });
  }
}
