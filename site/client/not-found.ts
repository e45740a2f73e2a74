export function enhanceNotFound(): void {
  if (!document.querySelector('.notice')) return;

  // Every address on the site is in lower case. Escapes are left alone: browsers capitalise them.
  const lowered = location.pathname.replace(/%..|[A-Z]/g, (part) =>
    part.length === 1 ? part.toLowerCase() : part,
  );
  if (lowered !== location.pathname) {
    location.replace(location.origin + lowered + location.search + location.hash);
  }

  document.querySelector('[data-back]')?.addEventListener('click', (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}
