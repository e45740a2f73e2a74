import { phoneMessage } from '@joinery/shared/content/form-fields';
import { paths } from '@joinery/shared/routes/paths';
import {
  detailLabels,
  filesField,
  formAnchor,
  honeypotField,
  type Trade,
} from '@joinery/shared/sales/enquiries/form';
import { attachmentRule, enquiryLimits } from '@joinery/shared/sales/enquiries/limits';
import { emailMessage } from '@joinery/shared/sales/enquiries/submission';
import type { ContactPage } from '@joinery/shared/site/pages/contact';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { ReachLink } from './reach-link.tsx';

type InputProps = InputHTMLAttributes<HTMLInputElement>;

/** The form's script writes here what is wrong with the field. */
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
  return <Field label={detailLabels[props.name]} maxLength={enquiryLimits.detail} {...props} />;
}

/** Shown when its trade is chosen, or without JavaScript when the address names its anchor. */
function Questions({ trade, children }: { trade: Trade; children: ReactNode }): ReactNode {
  return (
    <fieldset data-trade={trade}>
      <legend>If you know them (optional)</legend>
      {children}
    </fieldset>
  );
}

function ProductChoice({ groups }: { groups: ContactPage['form']['products'] }): ReactNode {
  return (
    <div className="field">
      <label htmlFor="product">Product or service</label>
      <select id="product" name="product">
        <option value="">None in particular</option>
        {groups.map(({ label, choices }) => (
          <optgroup key={label} label={label}>
            {choices.map(({ name, trade }) => (
              <option key={name} value={name} data-trade={trade}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <noscript>
        <small>If you choose none, we see the one whose quote button brought you here.</small>
      </noscript>
    </div>
  );
}

/** The form's script shows these when sending fails, and puts what was typed into them. */
function OtherWays({ page: { company, enquire } }: { page: ContactPage }): ReactNode {
  const email = company.email?.href;
  if (!enquire.whatsApp && !email) return null;
  return (
    <div className="other-ways" hidden>
      <p>You can send the same words another way. Attach any files there.</p>
      <div className="buttons">
        {enquire.whatsApp && (
          <a className="button quiet" href={enquire.whatsApp} target="_blank" rel="noopener">
            Send by WhatsApp
          </a>
        )}
        {email && (
          <a className="button quiet" href={email}>
            Send by email
          </a>
        )}
      </div>
    </div>
  );
}

export function EnquiryForm({ page }: { page: ContactPage }): ReactNode {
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
      <Needed name="name" label="Name" autoComplete="name" />
      <Needed
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        pattern=".+@.+\..+"
        title={`${emailMessage}.`}
      />
      <Needed
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="tel"
        placeholder="+973 XXXX XXXX"
        pattern="(\P{Nd}*\p{Nd}){6}.*"
        title={`${phoneMessage}.`}
      />
      <ProductChoice groups={form.products} />
      <Needed name="subject" label="Subject" />
      <div className="field">
        <label htmlFor="message">Message</label>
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
        <Detail name="size" placeholder="1200 × 1000 mm" />
        <Detail name="load" placeholder="1,000 kg" />
        <Detail name="delivery_city" />
      </Questions>
      <Questions trade="doors">
        <div className="field">
          <label htmlFor="fire_rating">{detailLabels.fire_rating}</label>
          <select id="fire_rating" name="fire_rating">
            <option value="">Not sure</option>
            {[30, 60, 90, 120].map((minutes) => (
              <option key={minutes}>{`${minutes} minutes`}</option>
            ))}
          </select>
        </div>
        <Detail name="door_count" inputMode="numeric" />
      </Questions>
      <div className="field">
        <label htmlFor={filesField}>Photos or drawings (optional)</label>
        <input
          id={filesField}
          name={filesField}
          type="file"
          multiple
          accept="image/*,.heic,application/pdf"
          aria-describedby={`file-rule ${filesField}-fault`}
        />
        <Fault name={filesField} />
        <small id="file-rule">{attachmentRule}</small>
        <ul className="chosen-files" />
      </div>
      <div hidden>
        <Field name={honeypotField} label="Leave this empty" autoComplete="off" tabIndex={-1} />
        <input type="hidden" name="source_page" />
      </div>
      <output tabIndex={-1} />
      <OtherWays page={page} />
      <div className="buttons">
        <button className="button" type="submit">
          Send Message
        </button>
        {phone?.href && (
          <span>
            or call <ReachLink reach={phone} />
          </span>
        )}
      </div>
      <p>
        We use these details only to answer you. See our <a href={paths.privacy}>Privacy Policy</a>.
      </p>
    </form>
  );
}
