import type { Reach } from '@joinery/shared/company/company';
import {
  detailLabels,
  filesField,
  formAnchor,
  honeypotField,
  type Trade,
} from '@joinery/shared/enquiries/form';
import { attachmentRule, enquiryLimits } from '@joinery/shared/enquiries/limits';
import type { ContactPage } from '@joinery/shared/pages/contact';
import { paths } from '@joinery/shared/routes/paths';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { ReachLink } from './reach-link.tsx';

type InputProps = InputHTMLAttributes<HTMLInputElement>;

function Field({ label, name, ...input }: InputProps & { label: string }): ReactNode {
  return (
    <div className={`field ${name}`}>
      <label htmlFor={name}>{label}</label>
      <input id={name} name={name} type="text" dir="auto" {...input} />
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

/** Shown when the address names its anchor. */
function Questions({ trade, children }: { trade: Trade; children: ReactNode }): ReactNode {
  return (
    <fieldset className={trade} data-anchor={formAnchor(trade)}>
      <legend>If you know them (optional)</legend>
      {children}
    </fieldset>
  );
}

interface EnquiryFormProps {
  form: ContactPage['form'];
  phone: Reach | undefined;
}

export function EnquiryForm({ form, phone }: EnquiryFormProps): ReactNode {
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
      <Needed name="email" label="Email" type="email" autoComplete="email" />
      <Needed
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="tel"
        placeholder="+973 XXXX XXXX"
      />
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
        />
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
          aria-describedby="file-rule"
        />
        <small id="file-rule">{attachmentRule}</small>
        <ul className="chosen-files" />
      </div>
      <div hidden>
        <Field name={honeypotField} label="Leave this empty" autoComplete="off" tabIndex={-1} />
        <input type="hidden" name="product" />
        <input type="hidden" name="source_page" />
      </div>
      <output tabIndex={-1} />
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
