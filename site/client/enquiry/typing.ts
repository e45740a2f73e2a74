// Keeps what the visitor has typed for as long as the tab is open. Every page's form shares it, so
// what was begun on a trade page is still there on the contact page.
import { filesField, honeypotField } from '@joinery/shared/sales/enquiries/form';
import { fillIn } from '@joinery/shared/text/fill-in';
import { withStorage } from '../storage.ts';
import { controlsOf } from './controls.ts';
import { followLink, offerProduct, showTopic } from './product.ts';
import { formWords } from './words.ts';

const key = 'enquiry';

export function forgetTyping(): void {
  withStorage((storage) => storage.removeItem(key));
}

/** A file cannot be stored, so only its name is. Answers to hidden questions are stored too. */
function keep(form: HTMLFormElement): void {
  const typed = controlsOf(form).flatMap(({ name, value, files }) => {
    if (files) return [...files].map((file) => [name, file.name]);
    return name === honeypotField ? [] : [[name, value]];
  });
  withStorage((storage) => storage.setItem(key, new URLSearchParams(typed).toString()));
}

function readKept(): URLSearchParams | undefined {
  const kept = withStorage((storage) => storage.getItem(key));
  return kept ? new URLSearchParams(kept) : undefined;
}

function fill(form: HTMLFormElement, values: URLSearchParams): void {
  offerProduct(form, values.get('product'));
  for (const control of controlsOf(form))
    if (!control.files && !control.dataset['fixed'])
      control.value = values.get(control.name) ?? control.value;
  showTopic(form);
}

/**
 * False after a reload or Back. The address then still names the link's product, which the visitor
 * may have changed since.
 */
function isNewVisit(): boolean {
  const [visit] = performance.getEntriesByType('navigation');
  return !(visit instanceof PerformanceNavigationTiming) || visit.type === 'navigate';
}

/**
 * Fills the form from the link that led here and from what was typed before, and stores each
 * change.
 */
export function keepTyping(form: HTMLFormElement): void {
  const kept = readKept();
  const values = kept ?? new URLSearchParams();
  if (!kept || isNewVisit()) followLink(values);
  // On a slow connection, the visitor may have started typing before this script loaded.
  for (const { name, value, type } of controlsOf(form))
    if (value && type !== 'hidden' && type !== 'select-one' && type !== 'file')
      values.set(name, value);
  fill(form, values);
  if (kept) withStorage((storage) => storage.setItem(key, values.toString()));

  const lostFiles = values.getAll(filesField).filter(Boolean).join(', ');
  if (lostFiles)
    form.querySelector('output')?.append(fillIn(formWords().attachAgain, { names: lostFiles }));
  for (const type of ['input', 'change', 'submit']) form.addEventListener(type, () => keep(form));
  // Back can restore this page as it was left, though more was typed on a later visit.
  addEventListener('pageshow', ({ persisted }) => {
    const latest = persisted && readKept();
    if (latest) fill(form, latest);
  });
}
