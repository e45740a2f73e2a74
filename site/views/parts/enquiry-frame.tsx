// What the contact page's form and a trade page's have in common.
import { languageOf } from '@joinery/shared/i18n/i18n';
import { paths } from '@joinery/shared/routes/paths';
import { filesField, honeypotField } from '@joinery/shared/sales/enquiries/form';
import { formWordsIn } from '@joinery/shared/sales/enquiries/form-words';
import { enquiryLimits } from '@joinery/shared/sales/enquiries/limits';
import { emailFault, phoneFault } from '@joinery/shared/sales/enquiries/submission';
import type { EnquiryForm } from '@joinery/shared/site/pages/enquiry-form';
import { Trans, useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Fault, Field, Needed } from './enquiry-fields.tsx';
import { ReachLink } from './reach-link.tsx';

export function Sender(): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <Needed name="name" label={i18n.t('Name')} autoComplete="name" />
      <Needed
        name="email"
        label={i18n.t('Email')}
        type="email"
        dir="ltr"
        autoComplete="email"
        pattern=".+@.+\..+"
        title={i18n.t(emailFault)}
      />
      <Needed
        name="phone"
        label={i18n.t('Phone')}
        type="tel"
        dir="ltr"
        autoComplete="tel"
        placeholder={i18n.t('+973 XXXX XXXX')}
        pattern="(\P{Nd}*\p{Nd}){6}.*"
        title={i18n.t(phoneFault)}
      />
    </>
  );
}

export function Message({ rows }: { rows: number }): ReactNode {
  const { i18n } = useLingui();
  return (
    <div className="field">
      <label htmlFor="message">{i18n.t('Message')}</label>
      <textarea
        id="message"
        name="message"
        rows={rows}
        dir="auto"
        required
        maxLength={enquiryLimits.message}
        aria-describedby="message-fault"
      />
      <Fault name="message" />
    </div>
  );
}

/** The form's script shows these when sending fails, and puts what was typed into them. */
function OtherWays({ form: { whatsApp, email } }: { form: EnquiryForm }): ReactNode {
  const { i18n } = useLingui();
  if (!whatsApp && !email) return null;
  return (
    <div className="other-ways" hidden>
      <p>{i18n.t('You can send the same words another way. Attach any files there.')}</p>
      <div className="buttons">
        {whatsApp && (
          <a className="button quiet" href={whatsApp} target="_blank" rel="noopener">
            {i18n.t('Send by WhatsApp')}
          </a>
        )}
        {email && (
          <a className="button quiet" href={email}>
            {i18n.t('Send by email')}
          </a>
        )}
      </div>
    </div>
  );
}

interface FrameProps {
  id?: string;
  form: EnquiryForm;
  children: ReactNode;
}

/** The form around a page's own fields, ending with the files and the button. */
export function FormFrame({ id, form, children }: FrameProps): ReactNode {
  const { i18n } = useLingui();
  const language = languageOf(i18n);
  const { phone } = form;
  return (
    <form
      id={id}
      className="enquiry"
      method="post"
      // The function reads this query when the body is too large to read.
      action={language === 'en' ? form.action : `${form.action}?language=${language}`}
      encType="multipart/form-data"
      data-words={JSON.stringify(formWordsIn(i18n))}
    >
      <input type="hidden" name="language" value={language} data-fixed />
      {children}
      <div className="field" data-choose={i18n.t('Choose files')}>
        <label htmlFor={filesField}>{i18n.t('Photos or drawings (optional)')}</label>
        <input
          id={filesField}
          name={filesField}
          type="file"
          multiple
          accept="image/*,.heic,application/pdf"
          aria-describedby={`file-rule ${filesField}-fault`}
        />
        <Fault name={filesField} />
        <small id="file-rule">{i18n.t('Up to 3 photos or PDF drawings, 10 MB in all.')}</small>
        <ul className="chosen-files" />
      </div>
      <div hidden>
        <Field
          name={honeypotField}
          label={i18n.t('Leave this empty')}
          autoComplete="off"
          tabIndex={-1}
        />
      </div>
      <output tabIndex={-1} />
      <OtherWays form={form} />
      <div className="buttons">
        <button className="button" type="submit">
          {i18n.t('Send Message')}
        </button>
        {phone?.href && (
          <span>
            <Trans id="or call {phone}" values={{ phone: <ReachLink reach={phone} /> }} />
          </span>
        )}
      </div>
      <p>
        <Trans
          id="We use these details only to answer you. See our {privacyPolicy}."
          values={{ privacyPolicy: <a href={paths.privacy}>{i18n.t('Privacy Policy')}</a> }}
        />
      </p>
    </form>
  );
}
