const shownMs = 4000;
const mostAtOnce = 3;
const carriedKey = 'toast';

/** Shows a toast. One with a title has more to read, so it stays twice as long. */
export function showToast(text: string, title?: string, isFault = false): void {
  const region = document.querySelector('.toasts');
  const toast = document.createElement('p');
  if (title)
    toast.append(Object.assign(document.createElement('strong'), { textContent: title }), ' ');
  toast.append(Object.assign(document.createElement('span'), { textContent: text }));
  toast.classList.toggle('fault', isFault);
  region?.append(toast);
  if (region && region.children.length > mostAtOnce) region.firstElementChild?.remove();
  setTimeout(() => toast.remove(), title ? 2 * shownMs : shownMs);
}

export function clearToasts(): void {
  document.querySelector('.toasts')?.replaceChildren();
}

/** Shows a link's toast on the page that the link leads to, since the current page is unloading. */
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
