// Opening hours in structured data.
import { groupBy } from 'es-toolkit';
import type { OpeningHoursSpecification } from 'schema-dts';
import { spansOf } from '../../text/typed-hours.ts';
import { closedText } from './hours.ts';
import { stretchesOf, type Hours } from './special-hours.ts';

const type = { '@type': 'OpeningHoursSpecification' } as const;
const closedAllDay = { opens: '00:00', closes: '00:00' };

/**
 * Special hours carry their dates, so the data stays true however long a search engine keeps it.
 * They are given twice: schema.org has a property for them, and Google reads only the general one.
 */
export function openingHoursData(hours: Hours): {
  openingHoursSpecification: OpeningHoursSpecification[];
  specialOpeningHoursSpecification: OpeningHoursSpecification[] | undefined;
} {
  const usual = hours.usualHours.flatMap(({ day, text }) =>
    spansOf(text).map((span) => ({ ...type, dayOfWeek: day, ...span })),
  );
  const special = stretchesOf(hours).flatMap(({ first, last, days }) =>
    Object.entries(groupBy(days, ({ text }) => text ?? closedText)).flatMap(([text, alike]) =>
      (text === closedText ? [closedAllDay] : spansOf(text)).map((span) => ({
        ...type,
        dayOfWeek: alike.map(({ day }) => day),
        ...span,
        validFrom: first,
        validThrough: last,
      })),
    ),
  );
  return {
    openingHoursSpecification: [...usual, ...special],
    specialOpeningHoursSpecification: special.length > 0 ? special : undefined,
  };
}
