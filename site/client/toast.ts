const shownMs = 4000;
const mostAtOnce = 3;
const carriedKey = 'toast';

function showToast(text: string): void {
  const region = document.querySelector('.toasts');
  const toast = Object.assign(document.createElement('p'), { textContent: text });
  region?.append(toast);
  if (region && region.children.length > mostAtOnce) region.firstElementChild?.remove();
  setTimeout(() => toast.remove(), shownMs);
}

/** A link's toast is shown on the page it leads to, since this one is about to go. */
export function enhanceToasts(): void {
  try {
    const carried = sessionStorage.getItem(carriedKey);
    sessionStorage.removeItem(carriedKey);
    if (carried) showToast(carried);
  } catch {
    // Storage is switched off; the links still work.
    return;
  }
  for (const link of document.querySelectorAll<HTMLElement>('[data-toast]')) {
    link.addEventListener('click', () =>
      sessionStorage.setItem(carriedKey, link.dataset['toast'] ?? ''),
    );
  }
}
