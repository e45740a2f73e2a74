// Gives a test file happy-dom's page and an IndexedDB. Node keeps its own `fetch` and what goes
// with it, since happy-dom's cannot stream a reply as sync needs.
import 'fake-indexeddb/auto';
import { builtinEnvironments } from 'vitest/runtime';

const kept = {
  fetch,
  Request,
  Response,
  Headers,
  AbortController,
  AbortSignal,
  URL,
  Blob,
  FormData,
};
await builtinEnvironments['happy-dom'].setup(globalThis, {});
Object.assign(globalThis, kept, { isSecureContext: false });
// Mantine's text areas listen to this, which happy-dom lacks.
document.fonts = new EventTarget();
happyDOM.settings.device.prefersReducedMotion = 'reduce';
