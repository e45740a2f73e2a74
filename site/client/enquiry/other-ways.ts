// When the form cannot be sent, offers to send what was typed by WhatsApp or email.
import { honeypotField } from '@joinery/shared/sales/enquiries/form';
import { inOrder } from '../in-order.ts';
import { greetWith } from '../whatsapp.ts';
import { controlNamed, controlsOf, type Control } from './controls.ts';

/** A choice's value is English. Among Arabic words, a phone number's groups would change places. */
function shownValue(control: Control): string {
  const shown = control.querySelector('option:checked')?.textContent ?? control.value;
  return control.type === 'tel' ? inOrder(shown) : shown;
}

function wordsOf(form: HTMLFormElement): string {
  return controlsOf(form)
    .filter((control) => control.matches(':enabled') && control.name !== honeypotField)
    .filter(({ labels, value, files }) => labels && value && !files)
    .map((control) => `${control.labels?.[0]?.textContent}: ${shownValue(control)}`)
    .join('\n');
}

export function fillOtherWays(form: HTMLFormElement): void {
  const { value: subject = '', labels } = controlNamed(form, 'subject') ?? {};
  // A trade page's subject is a hidden field, which has no label.
  const text = labels ? wordsOf(form) : `${subject}\n${wordsOf(form)}`;
  for (const link of form.querySelectorAll<HTMLAnchorElement>('.other-ways a')) {
    if (link.protocol !== 'mailto:') {
      greetWith(link, text);
      continue;
    }
    const query = new URLSearchParams({ subject, body: text.replaceAll('\n', '\r\n') });
    // A mail program does not read + as a space.
    link.href = `${link.href.split('?')[0]}?${query.toString().replaceAll('+', '%20')}`;
  }
}
