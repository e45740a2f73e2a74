// A quotation as one flowing document. `client/quotation/paginate.ts` deals it onto A4 sheets, by
// three marks: `data-splits` is text that may run on to the next sheet, `data-once` is not repeated
// when it does, and `data-page` gets the page's number.
import type { Fact, Paper } from '@joinery/shared/sales/quotations/paper';
import type { CSSProperties, ReactNode } from 'react';

/** What depends on where the quotation is shown. */
export interface Look {
  /** The address of the picture at the paper's `logoPath`. */
  logo: string | undefined;
  /** On the site, the page's own accent applies without this. */
  accent?: string | undefined;
}

/** A phone number or a figure has no letters to give it a direction. */
function Value({ children }: { children: string }): ReactNode {
  return <bdi dir={/\p{L}/u.test(children) ? undefined : 'ltr'}>{children}</bdi>;
}

function Facts({ facts, className }: { facts: Fact[]; className: string }): ReactNode {
  return (
    <dl className={className}>
      {facts.map(({ label, value, isMain }) => (
        <div key={label} className={isMain ? 'q-main' : undefined}>
          <dt>{label}</dt>
          <dd>
            <Value>{value}</Value>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Details({ details }: { details: string[] }): ReactNode {
  return [...new Set(details)].map((detail) => (
    <p key={detail}>
      <Value>{detail}</Value>
    </p>
  ));
}

function Letterhead({ company, logo }: Pick<Paper, 'company'> & Look): ReactNode {
  return (
    <div className="q-letterhead">
      <div>
        {logo && <img src={logo} alt="" />}
        <p className="q-company">
          <bdi>{company.name}</bdi>
        </p>
      </div>
      <div className="q-details">
        <Details details={company.details} />
      </div>
    </div>
  );
}

function Lines({ columns, lines }: Pick<Paper, 'columns' | 'lines'>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th className="q-number">{columns.number}</th>
          <th className="q-description">{columns.description}</th>
          <th className="q-quantity">{columns.quantity}</th>
          <th className="q-price">{columns.price}</th>
          <th className="q-amount">{columns.amount}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.number}>
            <td className="q-number" data-once>
              {line.number}
            </td>
            <td className="q-description" dir="auto" data-splits>
              {line.description}
            </td>
            <td className="q-quantity" data-once>
              <bdi dir="ltr">{line.quantity}</bdi> <bdi>{line.unit}</bdi>
            </td>
            <td className="q-price" data-once>
              {line.price}
            </td>
            <td className="q-amount" data-once>
              {line.amount}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function QuotationDocument({ paper, logo, accent }: { paper: Paper } & Look): ReactNode {
  const { language, customer, mark } = paper;
  const style: CSSProperties & { '--q-accent': string | undefined } = {
    '--q-accent': accent,
  };
  return (
    <article
      className="quotation-paper"
      lang={language}
      dir={language === 'ar' ? 'rtl' : 'ltr'}
      style={style}
    >
      <div className="q-body">
        <Letterhead company={paper.company} logo={logo} />
        <div className="q-title">
          <h2>{paper.heading}</h2>
          {mark && <p className="q-mark">{mark}</p>}
        </div>
        <div className="q-parties">
          <div className="q-customer">
            <h3>{customer.heading}</h3>
            <Details details={customer.details} />
          </div>
          <Facts className="q-facts" facts={paper.facts} />
        </div>
        {paper.title && (
          <p className="q-subject">
            <bdi>{paper.title}</bdi>
          </p>
        )}
        <Lines columns={paper.columns} lines={paper.lines} />
        <Facts className="q-totals" facts={paper.totals} />
        {paper.notes.map(({ label, value }) => (
          <div key={label} className="q-note">
            <h3 data-once>{label}</h3>
            <p dir="auto" data-splits>
              {value}
            </p>
          </div>
        ))}
      </div>
      <div className="q-foot">
        <p>
          <bdi>{paper.company.name}</bdi>
        </p>
        <p>{paper.number}</p>
        {mark && <strong>{mark}</strong>}
        <p data-page>{paper.pageNumber}</p>
      </div>
    </article>
  );
}
