import { english } from '@joinery/shared/i18n/i18n';
import {
  detailLabels,
  questions,
  type Question,
  type Trade,
} from '@joinery/shared/sales/enquiries/form';
import { enquiryLimits } from '@joinery/shared/sales/enquiries/limits';
import { useLingui } from '@lingui/react';
import type { InputHTMLAttributes, ReactNode } from 'react';

type InputProps = InputHTMLAttributes<HTMLInputElement>;
type FieldProps = InputProps & { label: string; trades?: string | undefined };

/** An empty element, in which the form's script shows the field's error. */
export function Fault({ name }: { name: string | undefined }): ReactNode {
  return <strong id={`${name}-fault`} className="fault" />;
}

export function Field({ label, name, trades, ...input }: FieldProps): ReactNode {
  return (
    <div className={`field ${name}`} data-trades={trades}>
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

export function Needed(props: FieldProps & { name: keyof typeof enquiryLimits }): ReactNode {
  return <Field required maxLength={enquiryLimits[props.name]} {...props} />;
}

/** An enquiry stores the English text, so an option needs a `value` only if it is translated. */
function Rating({ minutes }: { minutes: number }): ReactNode {
  const { i18n } = useLingui();
  const rating = /*i18n*/ { id: '{minutes, plural, other {# minutes}}', values: { minutes } };
  const [stored, shown] = [english.t(rating), i18n.t(rating)];
  return <option value={stored === shown ? undefined : stored}>{shown}</option>;
}

type QuestionProps = (typeof questions)[number] & { trade: Trade | undefined };

function QuestionField({ name, askedBy, trade }: QuestionProps): ReactNode {
  const { i18n } = useLingui();
  const label = i18n.t(detailLabels[name]);
  const trades = trade ? undefined : askedBy.join(' ');
  if (name === 'fire_rating')
    return (
      <div className="field" data-trades={trades}>
        <label htmlFor={name}>{label}</label>
        <select id={name} name={name}>
          <option value="">{i18n.t('Not sure')}</option>
          {[30, 60, 90, 120].map((minutes) => (
            <Rating key={minutes} minutes={minutes} />
          ))}
        </select>
      </div>
    );

  const sizes = {
    shipping: i18n.t('1200 × 1000 mm'),
    doors: i18n.t('900 × 2100 mm'),
    'fit-outs': i18n.t('120 m²'),
  };
  const particulars: Partial<Record<Question, Partial<FieldProps>>> = {
    quantity: { inputMode: 'numeric' },
    door_count: { inputMode: 'numeric' },
    space: { placeholder: i18n.t('Shop or office') },
    size: { placeholder: trade ? sizes[trade] : i18n.t('Length × width') },
    load: { placeholder: i18n.t('1,000 kg') },
    delivery_city: trade === 'fit-outs' ? { label: i18n.t('City') } : {},
  };
  return (
    <Field
      name={name}
      label={label}
      trades={trades}
      maxLength={enquiryLimits.detail}
      {...particulars[name]}
    />
  );
}

/**
 * A trade's optional questions. With no trade it holds them all, and each shows when a trade that
 * asks it is chosen, or without JavaScript when the address names that trade's anchor.
 */
export function TradeQuestions({ trade }: { trade?: Trade }): ReactNode {
  const { i18n } = useLingui();
  return (
    <fieldset className={trade && 'asked'}>
      <legend>{i18n.t('If you know them (optional)')}</legend>
      {questions
        .filter(({ askedBy }) => !trade || askedBy.includes(trade))
        .map((question) => (
          <QuestionField key={question.name} {...question} trade={trade} />
        ))}
    </fieldset>
  );
}
