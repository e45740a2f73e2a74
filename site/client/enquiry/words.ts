import type { FormWords } from '@joinery/shared/sales/enquiries/form-words';

/** What the form's scripts say, in the page's language. */
export function formWords(): FormWords {
  return JSON.parse(document.querySelector<HTMLElement>('form.enquiry')?.dataset['words'] ?? '');
}
