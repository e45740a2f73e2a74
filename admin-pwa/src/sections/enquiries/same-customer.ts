import { internationalNumber } from '@joinery/shared/site/company/phone';
import { plainFigures, withoutHidden } from '@joinery/shared/text/typed-text';

interface Contact {
  phone: string | null;
  email: string | null;
}

const digitsOf = (phone: string | null): string => plainFigures(phone ?? '').replace(/\D/g, '');
const addressOf = (email: string | null): string => withoutHidden(email ?? '').toLowerCase();

function isSamePhone(first: string, second: string): boolean {
  const [one, other] = [first, second].map(
    (phone) => internationalNumber(plainFigures(phone)) ?? digitsOf(phone),
  );
  return one === other;
}

/** Those with this phone, however it is spelt, or this email. */
export function fromSameCustomer<Row extends Contact>(rows: Row[], contact: Contact): Row[] {
  const [ending, address] = [digitsOf(contact.phone).slice(-6), addressOf(contact.email)];
  return rows.filter(
    ({ phone, email }) =>
      (address !== '' && addressOf(email) === address) ||
      // Reading a number is slow, and this runs at each keystroke, so only likely ones are read.
      (ending.length === 6 &&
        digitsOf(phone).includes(ending) &&
        isSamePhone(phone ?? '', contact.phone ?? '')),
  );
}
