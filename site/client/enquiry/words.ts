import { formWordsIn, type FormWords } from '@joinery/shared/sales/enquiries/form-words';
import { i18n } from '../i18n.ts';

/** What the form's scripts say. */
export function formWords(): FormWords {
  return formWordsIn(i18n);
}
