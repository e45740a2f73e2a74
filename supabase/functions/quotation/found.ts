// All that a customer is given: the document's finished text, and a few words about its state.
import { i18nIn } from '@joinery/shared/i18n/arabic';
import type { I18n } from '@joinery/shared/i18n/i18n';
import { paperOf } from '@joinery/shared/sales/quotations/paper';
import type { Quotation } from '@joinery/shared/sales/quotations/quotation';
import type { Found } from '@joinery/shared/sales/quotations/requests';
import { dateInBahrain, longDate } from '@joinery/shared/text/dates';

function noticeOf(quotation: Quotation, state: Found['state'], i18n: I18n): Found['notice'] {
  const day = (date: string | null | undefined): string =>
    date ? longDate(date, i18n.locale) : '';
  const date = day(dateInBahrain(quotation.answered_at ?? ''));
  switch (state) {
    case 'sent':
      return null;
    case 'accepted':
      return {
        title: i18n.t('Quotation accepted'),
        text: i18n.t(
          'Thank you. {name} accepted this quotation on {date}. We will be in touch about the next steps.',
          // The marks keep a name in the other script from reordering the sentence.
          { name: `\u2068${quotation.answered_by ?? ''}\u2069`, date },
        ),
      };
    case 'declined':
      return {
        title: i18n.t('Quotation declined'),
        text: i18n.t(
          'This quotation was declined on {date}. If you change your mind, ask us for a new one.',
          { date },
        ),
      };
    case 'expired':
      return {
        title: i18n.t('This quotation has expired'),
        text: i18n.t(
          'It was valid until {date}, and can no longer be accepted. Ask us for a new one.',
          { date: day(quotation.valid_until) },
        ),
      };
    case 'withdrawn':
      return {
        title: i18n.t('This quotation has been withdrawn'),
        text: i18n.t('It can no longer be accepted. Ask us for a new one.'),
      };
    case 'replaced':
      return {
        title: i18n.t('This quotation has been replaced'),
        text: i18n.t(
          'There is a newer revision, so this one cannot be accepted. Open the link in our latest message, or ask us for it.',
        ),
      };
  }
}

export function foundOf(quotation: Quotation, state: Found['state']): Found {
  const { language } = quotation;
  const i18n = i18nIn(language);
  return {
    state,
    language,
    notice: noticeOf(quotation, state, i18n),
    paper: paperOf(quotation, state, i18n),
  };
}
