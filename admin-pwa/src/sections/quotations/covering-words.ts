import type { I18n } from '@joinery/shared/i18n/i18n';
import { companyOf, type Quotation } from '@joinery/shared/sales/quotations/quotation';
import { quotationNumber } from '@joinery/shared/sales/quotations/revisions';

/** `i18n` speaks the quotation's language. The link has a line of its own, so that no word joins it. */
export function coveringWords(quotation: Quotation, link: string, i18n: I18n): string {
  const number = quotationNumber(quotation);
  const words = i18n.t(
    'Here is your quotation, {number}. You can read, print and accept it at this link:',
    { number },
  );
  return [words, link, companyOf(quotation)?.name].filter(Boolean).join('\n');
}
