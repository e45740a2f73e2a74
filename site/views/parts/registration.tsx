import type { Company } from '@joinery/shared/site/company/company';
import { Trans } from '@lingui/react';
import type { ReactNode } from 'react';

/** The company's CR and VAT numbers, if it has given them. */
export function Registration({ company }: { company: Company }): ReactNode {
  const { crNumber, vatNumber } = company;
  if (!crNumber && !vatNumber) return null;
  return (
    <div className="registration">
      {crNumber && (
        <p>
          <Trans id="CR {number}" values={{ number: <span dir="ltr">{crNumber}</span> }} />
        </p>
      )}
      {vatNumber && (
        <p>
          <Trans id="VAT {number}" values={{ number: <span dir="ltr">{vatNumber}</span> }} />
        </p>
      )}
    </div>
  );
}
