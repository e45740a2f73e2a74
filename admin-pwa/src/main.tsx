import './data/no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { guardAgainstCachedPages } from './data/page-cache.ts';
import { registerServiceWorker } from './features/install/register-service-worker.tsx';

const root = document.querySelector('#app');
if (!root) throw new TypeError('The page has no #app');

guardAgainstCachedPages();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
registerServiceWorker();
