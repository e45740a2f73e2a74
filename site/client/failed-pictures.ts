function showPlaceholder(image: EventTarget | null): void {
  if (!(image instanceof HTMLImageElement)) return;
  (image.closest('.frame, .lightbox-stage') ?? image).classList.add('placeholder');
}

export function showPlaceholdersOnFailure(): void {
  // An image's error does not bubble, and may have come before this script.
  addEventListener('error', ({ target }) => showPlaceholder(target), true);
  for (const image of document.images) {
    if (image.complete && image.currentSrc && image.naturalWidth === 0) showPlaceholder(image);
  }
}
