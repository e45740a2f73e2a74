import { filesField } from '@joinery/shared/sales/enquiries/form';
import { excessOf } from '@joinery/shared/sales/enquiries/limits';
import type { EnquiryReply } from '@joinery/shared/sales/enquiries/outcomes';
import { fillIn } from '@joinery/shared/text/fill-in';
import { inOrder } from '../in-order.ts';
import { originOfVisit } from '../origin.ts';
import { clearToasts, showToast } from '../toast.ts';
import { listChosenFiles } from './chosen-files.ts';
import { controlNamed } from './controls.ts';
import { bringIntoView, checkFields, showFault, watchFields } from './faults.ts';
import { fillOtherWays } from './other-ways.ts';
import { followProduct, showTopic } from './product.ts';
import { forgetTyping, keepTyping } from './typing.ts';
import { formWords } from './words.ts';

const notSent: EnquiryReply = { success: false, outcome: 'not-sent' };
const patienceMs = 45_000;
/** The slowest connection that the timeout allows for. */
const bytesPerMs = 20;

async function post(form: HTMLFormElement, readyFiles: Promise<File[]>): Promise<EnquiryReply> {
  try {
    const files = await readyFiles;
    const error = excessOf(files, formWords());
    if (error) return { success: false, outcome: 'check-files', error, field: filesField };
    const body = new FormData(form);
    for (const [name, value] of Object.entries(originOfVisit())) body.set(name, value);
    body.delete(filesField);
    for (const file of files) body.append(filesField, file);
    const bytes = [...body.values()].reduce((sum, part) => sum + new Blob([part]).size, 0);
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { accept: 'application/json' },
      // Send only the origin. The function reads the product from the referrer's query, and would
      // put back one that the visitor has removed.
      referrerPolicy: 'origin',
      body,
      signal: AbortSignal.timeout(Math.round(patienceMs + bytes / bytesPerMs)),
    });
    const reply: EnquiryReply = await response.json();
    return reply.outcome in formWords().outcomes ? reply : notSent;
  } catch {
    return notSent;
  }
}

function clear(form: HTMLFormElement): void {
  form.reset();
  // A reset leaves hidden fields as they are, and the next message may be about something else.
  for (const hidden of form.querySelectorAll<HTMLInputElement>('.asked-about input'))
    hidden.value = '';
  showTopic(form);
  forgetTyping();
}

/** The message that stays after the toast has gone: the reference, or why sending failed. */
function lastingWords({ success, outcome, reference, error }: EnquiryReply): string {
  const words = formWords();
  const cause = outcome === 'not-sent' ? words.stillHere : error;
  const first = success ? words.thanks : (cause ?? '');
  return reference
    ? `${first} ${fillIn(words.reference, { reference: inOrder(reference) })}`
    : first;
}

function report(form: HTMLFormElement, reply: EnquiryReply): void {
  const { success, outcome, error, field } = reply;
  const { title, text } = formWords().outcomes[outcome];
  showToast(error ?? text, title, !success || outcome === 'saved');
  if (success) clear(form);

  const output = form.querySelector('output');
  if (!output) return;
  const faulty = controlNamed(form, field);
  if (faulty) showFault(faulty, error ?? text);
  output.value = faulty ? '' : lastingWords(reply);
  output.classList.toggle('fault', !success);
  fillOtherWays(form);
  form.querySelector('.other-ways')?.toggleAttribute('hidden', success || faulty !== undefined);
  bringIntoView(faulty ?? output);
}

export function enhanceEnquiryForm(form: HTMLFormElement): void {
  const button = form.querySelector<HTMLButtonElement>('[type=submit]');
  const files = form.querySelector<HTMLInputElement>('[type=file]');
  const list = form.querySelector('.chosen-files');
  if (!button || !files || !list) return;
  watchFields(form);
  followProduct(form);
  keepTyping(form);
  const readyFiles = listChosenFiles(files, list);
  form.addEventListener('change', () => fillOtherWays(form));
  form.addEventListener('input', () => fillOtherWays(form));

  const label = button.textContent;
  // Lock the fields while sending, or anything typed meanwhile would be cleared unsent.
  const showSending = (isSending: boolean): void => {
    Object.assign(button, {
      disabled: isSending,
      textContent: isSending ? formWords().sending : label,
    });
    for (const field of form.querySelectorAll<HTMLElement>('.field')) field.inert = isSending;
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (button.disabled || !checkFields(form)) return;
    clearToasts();
    showSending(true);
    void post(form, readyFiles()).then((reply) => {
      showSending(false);
      report(form, reply);
    });
  });
}
