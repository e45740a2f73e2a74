// The editor, the document and the report all take their figures from here. The results are
// `bigint`, because 200 lines at the limits add up to more than a `number` holds exactly.
import { wholePercent } from '../../text/decimals.ts';

interface PricedLine {
  /** In thousandths. */
  quantity: number;
  /** Of one unit, in minor units. */
  price: number;
}

/** The three rates are in hundredths of a percent, so 10% is 1000. */
interface Priced {
  lines: readonly PricedLine[];
  discount_rate: number;
  vat_rate: number;
  deposit_rate: number;
}

/** In minor units. */
export interface Totals {
  lines: bigint[];
  subtotal: bigint;
  discount: bigint;
  /** The subtotal less the discount, on which VAT is charged. */
  net: bigint;
  vat: bigint;
  total: bigint;
  deposit: bigint;
  /** The total less the deposit. */
  balance: bigint;
}

/** Rounds half up. */
function share(amount: bigint, parts: number, of: number): bigint {
  return (amount * BigInt(parts) + BigInt(of / 2)) / BigInt(of);
}

/** Each line is rounded, and then the discount, the VAT and the deposit each are. */
export function totalsOf(priced: Priced): Totals {
  const lines = priced.lines.map(({ price, quantity }) => share(BigInt(price), quantity, 1000));
  const subtotal = lines.reduce((sum, line) => sum + line, 0n);
  const discount = share(subtotal, priced.discount_rate, wholePercent);
  const net = subtotal - discount;
  const vat = share(net, priced.vat_rate, wholePercent);
  const total = net + vat;
  const deposit = share(total, priced.deposit_rate, wholePercent);
  return { lines, subtotal, discount, net, vat, total, deposit, balance: total - deposit };
}
