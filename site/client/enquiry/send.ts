import { outcomes, type EnquiryReply } from '@joinery/shared/enquiries/outcomes';
import { showToast } from '../toast.ts';
import { listChosenFiles } from './chosen-files.ts';
import { forgetTyping, keepTyping } from './typing.ts';

const notSent: EnquiryReply = { success: false, outcome: 'not-sent' };
const patienceMs = 45_000;
/** The slowest link worth waiting on. */
const bytesPerMs = 20;

async function post(form: HTMLFormElement): Promise<EnquiryReply> {
  const body = new FormData(form);
  const bytes = [...body.values()].reduce((sum, part) => sum + new Blob([part]).size, 0);
  try {
    const signal = AbortSignal.timeout(Math.round(patienceMs + bytes / bytesPerMs));
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { accept: 'application/json' },
      body,
      signal,
    });
    const reply: EnquiryReply = await response.json();
    return reply.outcome in outcomes ? reply : notSent;
  } catch {
    return notSent;
  }
}

function report(
  form: HTMLFormElement,
  { success, outcome, reference, error, field }: EnquiryReply,
): void {
  const { title, text } = outcomes[outcome];
  showToast(error ?? text, title, outcome !== 'sent');
  if (success) {
    form.reset();
    // A reset leaves hidden fields as they are, and the next message may be about something else.
    for (const hidden of form.querySelectorAll<HTMLInputElement>('[type=hidden]'))
      hidden.value = '';
    forgetTyping();
  }
  // The toast goes; the reference, or the cause, stays.
  const output = form.querySelector('output');
  if (!output) return;
  const lasting = outcome === 'not-sent' ? 'Not sent yet. What you typed is still here.' : error;
  output.value = success ? `Thank you. Your reference is ${reference}.` : (lasting ?? '');
  output.classList.toggle('fault', !success);
  (form.querySelector<HTMLElement>(`[name="${field}"]`) ?? output).focus();
}

export function enhanceEnquiryForm(): void {
  const form = document.querySelector<HTMLFormElement>('form.enquiry');
  const button = form?.querySelector<HTMLButtonElement>('[type=submit]');
  const files = form?.querySelector<HTMLInputElement>('[type=file]');
  const list = form?.querySelector('.chosen-files');
  if (!form || !button || !files || !list) return;
  keepTyping(form);
  listChosenFiles(files, list);

  const label = button.textContent;
  // What was added while it is on its way would be cleared unsent.
  const showSending = (isSending: boolean): void => {
    Object.assign(button, { disabled: isSending, textContent: isSending ? 'Sending...' : label });
    for (const field of form.querySelectorAll<HTMLElement>('.field')) field.inert = isSending;
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (button.disabled) return;
    const sending = post(form);
    showSending(true);
    void sending.then((reply) => {
      showSending(false);
      report(form, reply);
    });
  });
}
