// Shows a quotation in its own language, with its state or the forms that answer it.
import { publicUrl } from '@joinery/shared/photos/storage-path';
import type { Found } from '@joinery/shared/sales/quotations/requests';
import type { Reply } from './ask.ts';
import { part } from './part.ts';
import { showPaper } from './show-paper.ts';

export type Send = (action: string, values: object) => Promise<Reply>;

function enhanceForms(view: HTMLElement, send: Send): void {
  const forms = [...view.querySelectorAll('form')];
  let isSending = false;
  async function submit(form: HTMLFormElement): Promise<void> {
    if (isSending) return;
    isSending = true;
    const fault = part(form, '[role=alert]');
    fault.textContent = '';
    form.setAttribute('aria-busy', 'true');
    // `form.name` would be the field of that name.
    const action = form.getAttribute('name') ?? '';
    const reply = await send(action, Object.fromEntries(new FormData(form)));
    isSending = false;
    form.removeAttribute('aria-busy');
    if (reply.state === 'failed') fault.textContent = form.dataset['unsure'] ?? '';
    if (reply.state !== 'refused') return;
    fault.textContent = reply.error;
    part(form, '[aria-describedby]').focus();
  }

  for (const form of forms) {
    // The second half of a double tap would land on the other form, and could send its answer.
    form.addEventListener(
      'click',
      (event) => {
        if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { capture: true },
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void submit(form);
    });
    part(form, '[name=turn]').addEventListener('click', () => {
      if (isSending) return;
      for (const one of forms) one.hidden = one === form;
      part(view, 'form:not([hidden]) :is(input, h2[tabindex])').focus();
    });
  }
}

/** Returns the way to take it off the page. */
export function showQuotation(main: HTMLElement, found: Found, send: Send): () => void {
  const { state, language, notice } = found;
  const template = document.querySelector<HTMLTemplateElement>(`[data-language=${language}]`);
  if (!template) throw new TypeError(`The page has no words in ${language}`);
  const view = part(document.importNode(template.content, true), '.quotation-open');
  const root = document.documentElement;
  const { lang, dir } = root;
  Object.assign(root, { lang: language, dir: language === 'ar' ? 'rtl' : 'ltr' });
  view.dataset['state'] = state;
  main.append(view);

  const { logoPath } = found.paper;
  const logo = logoPath && publicUrl(main.dataset['api'] ?? '', logoPath);
  const paper = showPaper(part(view, '[data-paper]'), found.paper, { logo });
  part(view, '[name=print]').addEventListener('click', () => void paper.print());
  const banner = part(view, '.quotation-notice');
  if (notice) {
    part(banner, 'h2').textContent = notice.title;
    part(banner, 'p').textContent = notice.text;
    for (const unwanted of ['[name=answer]', '.quotation-answer', '.quotation-questions'])
      part(view, unwanted).remove();
    banner.focus({ preventScroll: true });
  } else {
    banner.remove();
    // A link to the form would replace the token in the address.
    part(view, '[name=answer]').addEventListener('click', () =>
      part(view, 'form:not([hidden]) [aria-describedby]').focus(),
    );
    enhanceForms(view, send);
  }
  return () => {
    paper.remove();
    view.remove();
    Object.assign(root, { lang, dir });
  };
}
