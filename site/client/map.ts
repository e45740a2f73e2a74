export function enhanceMap(): void {
  const place = document.querySelector<HTMLElement>('[data-map]');
  if (!place) return;

  const show = (): void => {
    observer.disconnect();
    const title = place.closest('section')?.querySelector('h2')?.textContent;
    const frame = Object.assign(document.createElement('iframe'), { title });
    frame.src = place.dataset['map'] ?? '';
    place.replaceChildren(frame);
  };
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && show(),
    { rootMargin: '50px' },
  );

  // A very tall window shows the map at once; even so, it waits for the visitor to scroll.
  addEventListener('scroll', () => place.querySelector('a') && observer.observe(place), {
    once: true,
    passive: true,
  });
  place.querySelector('a')?.addEventListener('click', (event) => {
    event.preventDefault();
    show();
  });
}
