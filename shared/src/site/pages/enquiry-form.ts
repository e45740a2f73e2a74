// The enquiry form, which is on the contact page and on each trade page.
import type { Href } from '../../html/safe-href.ts';
import { english } from '../../i18n/i18n.ts';
import type { Path } from '../../routes/paths.ts';
import { formWordsIn } from '../../sales/enquiries/form-words.ts';
import { subjectFor, type Trade } from '../../sales/enquiries/form.ts';
import type { Company } from '../company/company.ts';
import { whatsAppHref } from '../company/phone.ts';
import type { SiteContext } from './context.ts';
import { tradePages } from './copy/fixed-pages.ts';
import { wordsIn } from './copy/in-language.ts';
import { trades } from './page.ts';

/** Where the form is sent, and the other ways to reach the company. */
export interface EnquiryForm {
  action: string;
  phone: Company['phone'];
  email: Href | undefined;
  whatsApp: Href | undefined;
}

export interface TradeForm extends EnquiryForm {
  trade: Trade;
  /** The fields that the page fills in for the visitor. */
  fixed: Record<'product' | 'subject' | 'source_page', string>;
}

export function enquiryForm({ apiUrl, company }: SiteContext): EnquiryForm {
  return {
    action: `${apiUrl}/functions/v1/send-contact-email`,
    phone: company.phone,
    email: company.email?.href,
    whatsApp: whatsAppHref(company.whatsAppNumber ?? ''),
  };
}

export function tradeForm(context: SiteContext, path: Path): TradeForm {
  const { i18n } = context;
  const page = tradePages.find((one) => one.path === path);
  const trade = trades[path];
  if (!page || !trade) throw new TypeError(`${path} is not a trade page`);
  return {
    ...enquiryForm(context),
    trade,
    fixed: {
      product: wordsIn(english, page.label),
      subject: subjectFor(wordsIn(i18n, page.label), formWordsIn(i18n)),
      source_page: path,
    },
  };
}
