import { useSyncExternalStore } from 'react';
import { isStandalone } from '../../data/offline-support.ts';

interface InstallPromptEvent extends Event {
  prompt: () => Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent;
  }
}

// The browser fires its install event once, early, so it is kept here for whichever screen needs
// it.
let offer: InstallPromptEvent | undefined;
const changes = new EventTarget();

function setOffer(next: InstallPromptEvent | undefined): void {
  offer = next;
  changes.dispatchEvent(new Event('change'));
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  setOffer(event);
});
addEventListener('appinstalled', () => setOffer(undefined));

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

/**
 * Returns a function that opens the browser's install prompt, or 'by-hand' on an iPad or iPhone.
 */
export function useInstallOffer(): (() => void) | 'by-hand' | undefined {
  const current = useSyncExternalStore(subscribe, () => offer);
  if (isStandalone()) return undefined;
  if (current) return () => void current.prompt().finally(() => setOffer(undefined));
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPad|iPhone/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)
    ? 'by-hand'
    : undefined;
}
