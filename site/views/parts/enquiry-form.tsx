import { english } from '@joinery/shared/i18n/i18n';
import { paths } from '@joinery/shared/routes/paths';
import {
  detailLabels,
  filesField,
  formAnchor,
  honeypotField,
  type Trade,
} from '@joinery/shared/sales/enquiries/form';
import { enquiryLimits } from '@joinery/shared/sales/enquiries/limits';
import { emailFault, phoneFault } from '@joinery/shared/sales/enquiries/submission';
import type { ContactPage } from '@joinery/shared/site/pages/contact';
import { Trans, useLingui } from '@lingui/react';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { ReachLink } from './reach-link.tsx';

type InputProps = InputHTMLAttributes<HTMLInputElement>;

/** An empty element, in which the form's script shows the field's error. */
function Fault({ name }: { name: string | undefined }): ReactNode {
  return <strong id={`${name}-fault`} className="fault" />;
}

function Field({ label, name, ...input }: InputProps & { label: string }): ReactNode {
  return (
    <div className={`field ${name}`}>
      <label htmlFor={name}>{label}</label>
      <input
        id={name}
        name={name}
        type="text"
        dir="auto"
        aria-describedby={`${name}-fault`}
        {...input}
      />
      <Fault name={name} />
    </div>
  );
}

function Needed(
  props: InputProps & { label: string; name: keyof typeof enquiryLimits },
): ReactNode {
  return <Field required maxLength={enquiryLimits[props.name]} {...props} />;
}

function Detail(props: InputProps & { name: keyof typeof detailLabels }): ReactNode {
  const { i18n } = useLingui();
  return (
    <Field label={i18n.t(detailLabels[props.name])} maxLength={enquiryLimits.detail} {...props} />
  );
}

/** Shown when its trade is chosen, or without JavaScript when the address names its anchor. */
function Questions({ trade, children }: { trade: Trade; children: ReactNode }): ReactNode {
  const { i18n } = useLingui();
  return (
    <fieldset data-trade={trade}>
      <legend>{i18n.t('If you know them (optional)')}</legend>
      {children}
    </fieldset>
  );
}

/** An enquiry stores the English text, so an option needs a `value` only if it is translated. */
function Rating({ minutes }: { minutes: number }): ReactNode {
  const { i18n } = useLingui();
  const rating = /*i18n*/ { id: '{minutes, plural, other {# minutes}}', values: { minutes } };
  const [stored, shown] = [english.t(rating), i18n.t(rating)];
  return <option value={stored === shown ? undefined : stored}>{shown}</option>;
}

function ProductChoice({ groups }: { groups: ContactPage['form']['products'] }): ReactNode {
  const { i18n } = useLingui();
  return (
    <div className="field">
      <label htmlFor="product">{i18n.t('Product or service')}</label>
      <select id="product" name="product">
        <option value="">{i18n.t('None in particular')}</option>
        {groups.map(({ label, choices }) => (
          <optgroup key={label} label={label}>
            {choices.map(({ name, label: shown, trade }) => (
              <option key={name} value={name} data-trade={trade}>
                {shown}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <noscript>
        <small>
          {i18n.t('If you choose none, we see the one whose quote button brought you here.')}
        </small>
      </noscript>
    </div>
  );
}

/** The form's script shows these when sending fails, and puts what was typed into them. */
function OtherWays({ page: { company, enquire } }: { page: ContactPage }): ReactNode {
  const { i18n } = useLingui();
  const email = company.email?.href;
  if (!enquire.whatsApp && !email) return null;
  return (
    <div className="other-ways" hidden>
      <p>{i18n.t('You can send the same words another way. Attach any files there.')}</p>
      <div className="buttons">
        {enquire.whatsApp && (
          <a className="button quiet" href={enquire.whatsApp} target="_blank" rel="noopener">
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

export function EnquiryForm({ page }: { page: ContactPage }): ReactNode {
  const { i18n } = useLingui();
  const { form } = page;
  const { phone } = page.company;
  return (
    <form
      id={formAnchor()}
      className="enquiry"
      method="post"
      action={form.action}
      encType="multipart/form-data"
    >
      <h2 dir="auto">
        <span id={formAnchor('shipping')} />
        <span id={formAnchor('doors')} />
        {form.title}
      </h2>
      <p dir="auto">{form.note}</p>
      <Needed name="name" label={i18n.t('Name')} autoComplete="name" />
      <Needed
        name="email"
        label={i18n.t('Email')}
        type="email"
        autoComplete="email"
        pattern=".+@.+\..+"
        title={i18n.t(emailFault)}
      />
      <Needed
        name="phone"
        label={i18n.t('Phone')}
        type="tel"
        autoComplete="tel"
        placeholder={i18n.t('+973 XXXX XXXX')}
        pattern="(\P{Nd}*\p{Nd}){6}.*"
        title={i18n.t(phoneFault)}
      />
      <ProductChoice groups={form.products} />
      <Needed name="subject" label={i18n.t('Subject')} />
      <div className="field">
        <label htmlFor="message">{i18n.t('Message')}</label>
        <textarea
          id="message"
          name="message"
          rows={6}
          dir="auto"
          required
          maxLength={enquiryLimits.message}
          aria-describedby="message-fault"
        />
        <Fault name="message" />
      </div>
      <Questions trade="shipping">
        <Detail name="quantity" inputMode="numeric" />
        <Detail name="size" placeholder={i18n.t('1200 × 1000 mm')} />
        <Detail name="load" placeholder={i18n.t('1,000 kg')} />
        <Detail name="delivery_city" />
      </Questions>
      <Questions trade="doors">
        <div className="field">
          <label htmlFor="fire_rating">{i18n.t(detailLabels.fire_rating)}</label>
          <select id="fire_rating" name="fire_rating">
            <option value="">{i18n.t('Not sure')}</option>
            {[30, 60, 90, 120].map((minutes) => (
              <Rating key={minutes} minutes={minutes} />
            ))}
          </select>
        </div>
        <Detail name="door_count" inputMode="numeric" />
      </Questions>
      <div className="field">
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
        <input type="hidden" name="source_page" />
      </div>
      <output tabIndex={-1} />
      <OtherWays page={page} />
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
