import './data/no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { guardAgainstCachedPages } from './data/page-cache.ts';
import { registerServiceWorker } from './features/install/register-service-worker.tsx';

// `check-browser.js` removes this in a browser that is too old, whose storage is then left alone.
const root = document.querySelector('#app');
if (root) {
  guardAgainstCachedPages();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  registerServiceWorker();
}
