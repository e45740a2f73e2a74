import { forwardVisitor } from './forward.ts';

export function enhanceNotFound(): void {
  const isNotice = document.querySelector('.notice') !== null;
  void forwardVisitor(isNotice && !document.querySelector('[data-outcome=told]'));

  if (!isNotice) return;
  document.querySelector('[data-back]')?.addEventListener('click', (event) => {
    if (history.length < 2) return;
    event.preventDefault();
    history.back();
  });
}
