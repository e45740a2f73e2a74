import '../data/no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { guardAgainstCachedPages } from '../data/page-cache.ts';
import { registerServiceWorker } from '../features/install/register-service-worker.tsx';
import { App } from './app.tsx';

export function start(root: Element): void {
  guardAgainstCachedPages();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  registerServiceWorker();
}
