import { formWordsIn, type FormWords } from '@joinery/shared/sales/enquiries/form-words';
import { i18n } from '../i18n.ts';

/** The messages that the form's scripts show. */
export function formWords(): FormWords {
  return formWordsIn(i18n);
}
