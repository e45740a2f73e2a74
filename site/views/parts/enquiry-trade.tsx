import { formAnchor } from '@joinery/shared/sales/enquiries/form';
import type { TradeForm } from '@joinery/shared/site/pages/enquiry-form';
import type { Closing } from '@joinery/shared/site/pages/page';
import type { ReactNode } from 'react';
import { TradeQuestions } from './enquiry-fields.tsx';
import { FormFrame, Message, Sender } from './enquiry-frame.tsx';

interface TradeEnquiryProps {
  form: TradeForm;
  closing: Closing;
  /** Follows the closing words. */
  children?: ReactNode;
}

/** A whole section: the page's closing words, beside a form that is already about its trade. */
export function TradeEnquiry({ form, closing, children }: TradeEnquiryProps): ReactNode {
  return (
    <section id={formAnchor()} className="section tinted trade-enquiry">
      <div>
        <h2 dir="auto">{closing.title}</h2>
        <p dir="auto">{closing.text}</p>
        {children}
      </div>
      <FormFrame form={form}>
        <TradeQuestions trade={form.trade} />
        <Sender />
        <Message rows={3} />
        {Object.entries(form.fixed).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} data-fixed />
        ))}
      </FormFrame>
    </section>
  );
}
