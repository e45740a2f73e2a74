// Adds the device's share sheet to a post's plain links. Where there is none, the link is copied.
import { inOrder } from './in-order.ts';
import { clearToasts, showToast } from './toast.ts';

async function copy({ url = '', copied = '', notCopied }: DOMStringMap): Promise<void> {
  clearToasts();
  try {
    await navigator.clipboard.writeText(url);
    showToast(copied);
  } catch {
    showToast(inOrder(url), notCopied, true);
  }
}

async function openSheet(post: DOMStringMap): Promise<void> {
  const { title = '', url = '' } = post;
  try {
    // Older browsers: where there is no share sheet, the button copies the link.
    await navigator.share({ title, url });
  } catch (error) {
    // These two mean that the visitor closed the sheet, or tapped again while it was open.
    const isHarmless = error instanceof Error && /^(Abort|InvalidState)Error$/.test(error.name);
    if (!isHarmless) await copy(post);
  }
}

export function enhanceShare(): void {
  const links = document.querySelector<HTMLElement>('.share');
  const hasSheet = 'share' in navigator;
  if (!links || !(hasSheet || 'clipboard' in navigator)) return;
  const button = links.querySelector(`[value=${hasSheet ? 'sheet' : 'copy'}]`);
  button?.classList.add('offered');
  button?.addEventListener('click', () => void (hasSheet ? openSheet : copy)(links.dataset));
}
