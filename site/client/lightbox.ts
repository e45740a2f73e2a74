const swipePixels = 50;
const preloadedCount = 3;

/**
 * Preloads the first pictures. It waits for the page to load, so as not to slow the main picture.
 */
function preloadFirst(links: Element[]): void {
  if (document.readyState !== 'complete') {
    addEventListener('load', () => preloadFirst(links), { once: true });
    return;
  }
  for (const link of links.slice(0, preloadedCount))
    link.querySelector('img')?.removeAttribute('loading');
}

export function enhanceLightbox(): void {
  const dialog = document.querySelector<HTMLDialogElement>('.lightbox');
  const stage = dialog?.querySelector('.lightbox-stage');
  const caption = dialog?.querySelector('p');
  if (!dialog || !stage || !caption) return;
  const links = [...document.querySelectorAll<HTMLAnchorElement>('.gallery a')];
  let current = 0;
  let touchStart: number | undefined;

  const show = (index: number): void => {
    current = (index + links.length) % links.length;
    const link = links[current];
    const picture = link?.querySelector('picture');
    if (!link || !picture) return;
    // Copy it inside a template, so that nothing is fetched until `sizes` asks for the larger file.
    const template = document.createElement('template');
    template.content.append(template.content.ownerDocument.importNode(picture, true));
    for (const part of template.content.querySelectorAll('source, img')) {
      part.setAttribute('sizes', '100vw');
      part.removeAttribute('loading');
    }
    stage.classList.remove('placeholder');
    stage.replaceChildren(template.content);
    caption.textContent = `${current + 1} / ${links.length}`;
    const words = link.nextElementSibling;
    if (!(words instanceof HTMLElement)) return;
    // A copy of the markup, which holds the direction of Arabic words and the figures among them.
    const copy = Object.assign(document.createElement('bdi'), { dir: words.dir });
    copy.append(...words.cloneNode(true).childNodes);
    caption.append(' · ', copy);
  };

  for (const [index, link] of links.entries()) {
    link.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(index);
      dialog.showModal();
    });
  }

  preloadFirst(links);
  dialog.classList.toggle('single', links.length === 1);
  dialog.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element) || target.matches('img, p')) return;
    const action = target.closest('button')?.value;
    if (action === 'previous') show(current - 1);
    else if (action === 'next') show(current + 1);
    else dialog.close();
  });
  dialog.addEventListener('keydown', ({ key }) => {
    if (key === 'ArrowLeft') show(current - 1);
    if (key === 'ArrowRight') show(current + 1);
  });
  dialog.addEventListener('close', () => links[current]?.focus());

  // Only one finger on an unzoomed picture is a swipe. Anything else is zooming or panning.
  dialog.addEventListener(
    'touchstart',
    ({ touches }) => {
      const isSwipe = touches.length === 1 && (visualViewport?.scale ?? 1) <= 1;
      touchStart = isSwipe ? touches[0]?.clientX : undefined;
    },
    { passive: true },
  );
  dialog.addEventListener('touchend', ({ changedTouches: [touch] }) => {
    const distance = touch && touchStart !== undefined ? touch.clientX - touchStart : 0;
    if (Math.abs(distance) > swipePixels) show(current - Math.sign(distance));
  });
}
