import { inOrder } from './in-order.ts';

const swipePixels = 50;
const preloadedCount = 3;
const doubleTapMs = 500;
const doubleTapPixels = 30;

/**
 * Preloads the first pictures. It waits for the page to load, so as not to slow the main picture.
 */
function preloadFirst(links: Element[]): void {
  if (document.readyState !== 'complete') {
    addEventListener('load', () => preloadFirst(links), { once: true });
    return;
  }
  const waiting = links
    .filter((link) => link.getClientRects().length > 0)
    .flatMap((link) => link.querySelector('img:not([fetchpriority])') ?? []);
  for (const image of waiting.slice(0, preloadedCount)) image.removeAttribute('loading');
}

/** A trade page repeats the pictures of its strip beside its text. Each is enlarged only once. */
function originalOf(link: HTMLAnchorElement, strip: HTMLAnchorElement[]): HTMLAnchorElement {
  return strip.includes(link) ? link : (strip.find(({ href }) => href === link.href) ?? link);
}

/** The index of the picture that this history entry shows, if it is the lightbox's entry. */
function pictureInHistory(): number | undefined {
  const state: unknown = history.state;
  return state instanceof Object && 'picture' in state ? Number(state.picture) : undefined;
}

/** After a tap opens or closes the dialog, a second one would hit whatever has taken its place. */
function ignoreSecondTaps(dialog: HTMLDialogElement): void {
  let first: { tap: MouseEvent; wasOpen: boolean } | undefined;
  const onTap = (tap: MouseEvent): void => {
    const isSecond =
      first?.wasOpen === !dialog.open &&
      tap.timeStamp - first.tap.timeStamp < doubleTapMs &&
      Math.hypot(tap.x - first.tap.x, tap.y - first.tap.y) < doubleTapPixels;
    // A click made with the keyboard has a `detail` of 0.
    if (!isSecond || tap.detail === 0) first = { tap, wasOpen: dialog.open };
    else {
      tap.preventDefault();
      tap.stopPropagation();
    }
  };
  addEventListener('click', onTap, true);
}

/** The open lightbox has a history entry, so Back closes it, and Forward or a reload reopens it. */
export function enhanceLightbox(): void {
  const dialog = document.querySelector<HTMLDialogElement>('.lightbox');
  const stage = dialog?.querySelector('.lightbox-stage');
  const caption = dialog?.querySelector('p');
  if (!dialog || !stage || !caption) return;
  const openers = [...document.querySelectorAll<HTMLAnchorElement>('.gallery a')];
  const strip = openers.filter((link) => link.closest('.strip'));
  const links = openers.filter((link) => originalOf(link, strip) === link);
  /** The step to the picture on the right, which in Arabic is the one before. */
  const rightward = document.dir === 'rtl' ? -1 : 1;
  let current = 0;
  let isLeaving = false;
  let touchStart: number | undefined;

  const show = (index: number): void => {
    current = (index + links.length) % links.length;
    const link = links[current];
    const picture = link?.querySelector('picture');
    if (!link || !picture) return;
    history.replaceState({ picture: current }, '');
    // Copy it inside a template, so that nothing is fetched until `sizes` asks for the larger file.
    const template = document.createElement('template');
    template.content.append(template.content.ownerDocument.importNode(picture, true));
    for (const part of template.content.querySelectorAll('source, img')) {
      part.setAttribute('sizes', '100vw');
      part.removeAttribute('loading');
    }
    stage.classList.remove('placeholder');
    stage.replaceChildren(template.content);
    caption.textContent = inOrder(`${current + 1} / ${links.length}`);
    const words = link.nextElementSibling;
    if (!(words instanceof HTMLElement)) return;
    // A copy of the markup, which holds the direction of Arabic words and the figures among them.
    const copy = Object.assign(document.createElement('bdi'), { dir: words.dir });
    copy.append(...words.cloneNode(true).childNodes);
    caption.append(' · ', copy);
  };

  const followHistory = (): void => {
    const index = pictureInHistory();
    isLeaving = false;
    if (index === undefined) return dialog.close();
    show(index);
    if (!dialog.open) dialog.showModal();
  };
  const leave = (): void => {
    if (isLeaving || pictureInHistory() === undefined) return;
    isLeaving = true;
    history.back();
  };
  addEventListener('popstate', followHistory);
  followHistory();
  ignoreSecondTaps(dialog);

  for (const link of openers) {
    link.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState({ picture: links.indexOf(originalOf(link, strip)) }, '');
      followHistory();
    });
  }

  preloadFirst(openers);
  dialog.classList.toggle('single', links.length === 1);
  dialog.addEventListener('click', ({ target }) => {
    if (!(target instanceof Element) || target.matches('img, p')) return;
    const action = target.closest('button')?.value;
    if (action === 'previous') show(current - 1);
    else if (action === 'next') show(current + 1);
    else leave();
  });
  dialog.addEventListener('keydown', (event) => {
    const { key } = event;
    if (key === 'Escape') {
      event.preventDefault();
      leave();
    }
    if (key === 'ArrowLeft') show(current - rightward);
    if (key === 'ArrowRight') show(current + rightward);
  });
  // Android's Back gesture closes a dialog by itself, and leaves its history entry.
  dialog.addEventListener('close', () => {
    if (dialog.open) return;
    leave();
    // Focus passes over a link that is hidden at this width.
    const shown = openers.filter((link) => originalOf(link, strip) === links[current]);
    if (!shown.some((link) => link === document.activeElement))
      for (const link of shown.toReversed()) link.focus();
  });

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
    if (Math.abs(distance) > swipePixels) show(current - rightward * Math.sign(distance));
  });
}
