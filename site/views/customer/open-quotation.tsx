// What surrounds a quotation on the customer's page: its state, and the ways to answer it.
import type { I18n } from '@joinery/shared/i18n/i18n';
import type { Company } from '@joinery/shared/site/company/company';
import { whatsAppHref } from '@joinery/shared/site/company/phone';
import { useId, type ReactNode } from 'react';
import { Icon } from '../parts/icon.tsx';

interface Props {
  company: Company;
  i18n: I18n;
}

export function ContactButtons({ company: { phone, whatsAppNumber }, i18n }: Props): ReactNode {
  const chat = whatsAppNumber && whatsAppHref(whatsAppNumber);
  return (
    <div className="buttons">
      {phone?.href && (
        <a className="button quiet" href={phone.href}>
          <Icon name="phone" />
          <span dir="ltr">{phone.label}</span>
        </a>
      )}
      {chat && (
        <a className="button quiet" href={chat} target="_blank" rel="noopener">
          <Icon name="chat" />
          {i18n.t('WhatsApp')}
        </a>
      )}
    </div>
  );
}

function AnswerForms({ i18n }: Pick<Props, 'i18n'>): ReactNode {
  const id = useId();
  const unsure = i18n.t(
    'We could not confirm your answer. Check your connection, and send it again. It is recorded only once.',
  );
  return (
    <section className="quotation-answer">
      <form name="accept" method="post" data-unsure={unsure}>
        <h2>{i18n.t('Would you like to go ahead?')}</h2>
        <p>{i18n.t('Type your name to accept this quotation and its terms.')}</p>
        <div className="field">
          <label htmlFor={`${id}name`}>{i18n.t('Your name')}</label>
          <input
            id={`${id}name`}
            name="name"
            type="text"
            autoComplete="name"
            dir="auto"
            aria-required
            aria-describedby={`${id}name-fault`}
          />
          <p id={`${id}name-fault`} role="alert" />
        </div>
        <div className="buttons">
          <button className="button" type="submit">
            {i18n.t('Accept quotation')}
          </button>
          <button className="button quiet" type="button" name="turn">
            {i18n.t('Decline')}
          </button>
        </div>
      </form>
      <form name="decline" method="post" data-unsure={unsure} hidden>
        <h2 tabIndex={-1}>{i18n.t('Decline this quotation?')}</h2>
        <div className="field">
          <label htmlFor={`${id}reason`}>{i18n.t('Your reason (optional)')}</label>
          <textarea
            id={`${id}reason`}
            name="reason"
            rows={3}
            dir="auto"
            aria-describedby={`${id}reason-fault`}
          />
          <p id={`${id}reason-fault`} role="alert" />
        </div>
        <div className="buttons">
          <button className="button quiet" type="button" name="turn">
            {i18n.t('Cancel')}
          </button>
          <button className="button" type="submit">
            {i18n.t('Decline quotation')}
          </button>
        </div>
      </form>
    </section>
  );
}

export function OpenQuotation({ company, i18n }: Props): ReactNode {
  return (
    <div className="quotation-open">
      <h1>{i18n.t('Your quotation')}</h1>
      <section className="quotation-notice" tabIndex={-1}>
        <h2>{i18n.t('Quotation')}</h2>
        <p />
        <ContactButtons company={company} i18n={i18n} />
      </section>
      <div className="buttons">
        <button className="button" type="button" name="answer">
          {i18n.t('Accept or decline')}
        </button>
        <button className="button quiet" type="button" name="print">
          {i18n.t('Print or save as PDF')}
        </button>
      </div>
      <div data-paper />
      <AnswerForms i18n={i18n} />
      <section className="quotation-questions">
        <p>{i18n.t('Any questions? Call us, or send a message.')}</p>
        <ContactButtons company={company} i18n={i18n} />
      </section>
    </div>
  );
}
