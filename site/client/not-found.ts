import { addressKey, forwarded } from '@joinery/shared/routes/address';
import { redirectListPath } from '@joinery/shared/routes/paths';
import { forwardOrigin } from './origin.ts';

/**
 * A static host matches an address exactly, takes only so many rules, and none that leads to plain
 * http. This forwards the visitors that it missed. A page's address is its own key.
 */
async function forward(): Promise<void> {
  const { pathname, search, hash } = location;
  const key = addressKey(pathname);
  const redirects: Record<string, string> = await fetch(redirectListPath)
    .then((response) => response.json())
    .catch(() => ({}));
  // Some mail programs escape the `#` in a link, such as a quotation's.
  const address = redirects[key] ?? key.replace('%23', '#');
  const to = new URL(forwarded(search + hash, address), location.origin);
  if (to.origin + to.pathname === location.origin + pathname) return;
  forwardOrigin(to);
  location.replace(to);
}

export function enhanceNotFound(): void {
  if (!document.querySelector('.notice')) return;
  if (!document.querySelector('[data-outcome=told]')) void forward();

  document.querySelector('[data-back]')?.addEventListener('click', (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}
