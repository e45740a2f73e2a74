import { everyTrade, formAnchor } from '@joinery/shared/sales/enquiries/form';
import type { ContactPage } from '@joinery/shared/site/pages/contact';
import { Trans, useLingui } from '@lingui/react';
import type { ReactNode } from 'react';
import { Needed, TradeQuestions } from './enquiry-fields.tsx';
import { FormFrame, Message, Sender } from './enquiry-frame.tsx';

const anchors = [
  formAnchor(undefined, true),
  ...everyTrade.flatMap((trade) => [formAnchor(trade), formAnchor(trade, true)]),
];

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

/** The project, post or search that led here. The form's script fills it in from the address. */
function AskedAbout(): ReactNode {
  const { i18n } = useLingui();
  return (
    <>
      <div className="asked-about">
        <p>
          <Trans id="You are asking about “{title}”." values={{ title: <bdi /> }} />
        </p>
        <button type="button">{i18n.t('Not about this')}</button>
        <input type="hidden" name="about" />
        <input type="hidden" name="source_page" />
      </div>
      <noscript>
        <small>{i18n.t('If a project or a post brought you here, we see which one.')}</small>
      </noscript>
    </>
  );
}

export function EnquiryForm({ page: { form } }: { page: ContactPage }): ReactNode {
  const { i18n } = useLingui();
  return (
    <FormFrame id={formAnchor()} form={form}>
      <h2 dir="auto">
        {anchors.map((anchor) => (
          <span key={anchor} id={anchor} />
        ))}
        {form.title}
      </h2>
      <p dir="auto">{form.note}</p>
      <Sender />
      <AskedAbout />
      <ProductChoice groups={form.products} />
      <Needed name="subject" label={i18n.t('Subject')} />
      <Message rows={6} />
      <TradeQuestions />
    </FormFrame>
  );
}
