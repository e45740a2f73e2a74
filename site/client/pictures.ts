function showPlaceholder(image: EventTarget | null): void {
  if (!(image instanceof HTMLImageElement)) return;
  (image.closest('.frame, .lightbox-stage') ?? image).classList.add('placeholder');
}

function markLoaded(image: EventTarget | null): void {
  if (image instanceof HTMLImageElement) image.closest('.frame')?.classList.add('loaded');
}

/** A browser leaves a focused slide where it is if even its edge is in view. */
function revealSlide({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches(':is(.strip, .services) :focus-visible'))
    target.closest('figure,li')?.scrollIntoView({ block: 'nearest', inline: 'start' });
}

export function watchPictures(): void {
  addEventListener('focusin', revealSlide);
  // An image's events do not bubble, and may have fired before this script ran.
  document.addEventListener('load', ({ target }) => markLoaded(target), true);
  addEventListener('error', ({ target }) => showPlaceholder(target), true);
  for (const image of document.images) {
    if (image.complete && image.currentSrc)
      (image.naturalWidth > 0 ? markLoaded : showPlaceholder)(image);
  }
}
