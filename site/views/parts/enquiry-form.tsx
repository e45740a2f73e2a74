import { enquiryLimits } from '@joinery/shared/enquiries/limits';
import type { ContactPage } from '@joinery/shared/pages/contact';
import { paths } from '@joinery/shared/routes/paths';
import type { InputHTMLAttributes, ReactNode } from 'react';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  name: keyof typeof enquiryLimits;
  label: string;
}

function Field({ label, name, ...input }: FieldProps): ReactNode {
  return (
    <div className={`field ${name}`}>
      <label htmlFor={name}>{label}</label>
      <input
        id={name}
        name={name}
        type="text"
        dir="auto"
        required
        maxLength={enquiryLimits[name]}
        {...input}
      />
    </div>
  );
}

export function EnquiryForm({ form }: { form: ContactPage['form'] }): ReactNode {
  return (
    <form id="enquiry" className="enquiry" method="post" action={form.action}>
      <h2 dir="auto">{form.title}</h2>
      <p dir="auto">{form.note}</p>
      <Field name="name" label="Name" autoComplete="name" />
      <Field name="email" label="Email" type="email" autoComplete="email" />
      <Field
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="tel"
        placeholder="+973 XXXX XXXX"
      />
      <Field name="subject" label="Subject" />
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
      <div className="buttons">
        <button className="button" type="submit">
          Send Message
        </button>
      </div>
      <p>
        We use these details only to answer you. See our <a href={paths.privacy}>Privacy Policy</a>.
      </p>
    </form>
  );
}
