/** Every page has this, so the rest is fetched only by the search page. */
export function enhanceSearch(): void {
  const place = document.querySelector<HTMLElement>('.search[data-index]');
  const status = place?.querySelector<HTMLElement>('[role=status]');
  if (!place || !status) return;
  import('./page.ts').then(
    ({ runSearchPage }) => runSearchPage(place, status),
    // The form still loads the page afresh, which tries again.
    () => {
      status.textContent = status.dataset['failed'] ?? '';
      place.querySelector('[data-offer]')?.removeAttribute('hidden');
    },
  );
}
