import type { FormWords } from '@joinery/shared/sales/enquiries/form-words';

/** The messages that the form's scripts show. The form holds them, in the page's language. */
export function formWords(): FormWords {
  return JSON.parse(document.querySelector<HTMLElement>('form.enquiry')?.dataset['words'] ?? '');
}
