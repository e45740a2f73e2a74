import { currencies, type Currency } from '../../text/money.ts';
import type { Outcome, Value } from './outcomes.ts';

export interface Figures {
  enquiries: number;
  quoted: number;
  won: number;
  /** How many of the won jobs have no quotation to give them a value. */
  unvalued: number;
  /** One sum for each currency in which something was won. */
  values: Value[];
  /** The median time to the first reply, in whole minutes. */
  wait: number | undefined;
  /** How many have no reply recorded, and so are not in that median. */
  unanswered: number;
}

function median(numbers: number[]): number | undefined {
  const sorted = numbers.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}

function sumIn(currency: Currency, values: Value[]): Value[] {
  const own = values.filter((value) => value.currency === currency);
  const sum = (key: 'total' | 'net'): bigint => own.reduce((all, value) => all + value[key], 0n);
  return own.length > 0 ? [{ currency, total: sum('total'), net: sum('net') }] : [];
}

export function figuresOf(outcomes: Outcome[]): Figures {
  const won = outcomes.filter(({ isWon }) => isWon);
  const values = won.flatMap((outcome) => outcome.values);
  const waits = outcomes.flatMap(({ wait }) => wait ?? []);
  const wait = median(waits);
  return {
    enquiries: outcomes.length,
    quoted: outcomes.filter(({ isQuoted }) => isQuoted).length,
    won: won.length,
    unvalued: won.filter((outcome) => outcome.values.length === 0).length,
    values: currencies.flatMap((currency) => sumIn(currency, values)),
    wait: wait === undefined ? undefined : Math.round(wait / 60_000),
    unanswered: outcomes.length - waits.length,
  };
}
