// Adds the device's share sheet to a post's plain links. Where there is none, the link is copied.
import { i18n } from './i18n.ts';
import { clearToasts, showToast } from './toast.ts';

async function copy(url: string): Promise<void> {
  clearToasts();
  try {
    await navigator.clipboard.writeText(url);
    showToast(i18n.t('Link copied'));
  } catch {
    showToast(url, i18n.t('The link could not be copied. It is:'), true);
  }
}

async function openSheet(title: string, url: string): Promise<void> {
  try {
    // Older browsers: where there is no share sheet, the button copies the link.
    await navigator.share({ title, url });
  } catch (error) {
    // These two mean that the visitor closed the sheet, or tapped again while it was open.
    const isHarmless = error instanceof Error && /^(Abort|InvalidState)Error$/.test(error.name);
    if (!isHarmless) await copy(url);
  }
}

export function enhanceShare(): void {
  const links = document.querySelector<HTMLElement>('.share');
  const hasSheet = 'share' in navigator;
  if (!links || !(hasSheet || 'clipboard' in navigator)) return;
  const { title = '', url = '' } = links.dataset;
  const button = links.querySelector(`[value=${hasSheet ? 'sheet' : 'copy'}]`);
  button?.classList.add('offered');
  button?.addEventListener('click', () => void (hasSheet ? openSheet(title, url) : copy(url)));
}
