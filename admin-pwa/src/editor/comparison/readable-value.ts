import { typeOf, type TableName } from '@joinery/shared/content/content-types';
import { parseJsonObject } from '@joinery/shared/content/stored-json';
import { plainLines } from '@joinery/shared/html/safe-html';
import { i18n } from '@joinery/shared/i18n/i18n';
import { focusOf } from '@joinery/shared/photos/focus';
import { isStoredPdf } from '@joinery/shared/photos/pdf-address';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import { storagePathOf } from '@joinery/shared/photos/storage-path';
import { readableAddress } from '@joinery/shared/routes/address';
import { dayName, hoursText, weekdays } from '@joinery/shared/site/company/hours';
import { momentInBahrain } from '@joinery/shared/text/dates';
import { fileSize } from '@joinery/shared/text/file-size';
import { moneyText } from '@joinery/shared/text/money';
import { tradeOptions } from '../fields/trade.ts';
import { enquiryValue } from './enquiry-values.ts';
import { fieldLabel } from './field-label.ts';
import { quotationValue } from './quotation-values.ts';

export interface ReadableValue {
  text: string;
  /** The addresses of the pictures in the value. */
  pictures: string[];
}

function isPicture(text: string): boolean {
  return !/\s/.test(text) && storagePathOf(text) !== undefined && !isStoredPdf(text);
}

/** Opening hours are listed in the order of the week. */
function dayOf(key: string): number {
  return weekdays.findIndex((day) => day.toLowerCase() === key.toLowerCase());
}

function linesOf(value: unknown, isRich = false): string[] {
  if (value === null || value === undefined || value === '') return [];
  if (typeof value === 'boolean') return [value ? i18n.t('Yes') : i18n.t('No')];
  if (typeof value === 'string') {
    const stored = parseJsonObject(value);
    if (stored) return linesOf(stored);
    if (!isPicture(value)) return [isRich ? plainLines(value).join('\n') : value];
    const focus = focusOf(value);
    return focus ? [i18n.t('Focal point {x}% across, {y}% down', { x: focus.x, y: focus.y })] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item) => linesOf(item));
  if (typeof value !== 'object') return [JSON.stringify(value)];
  return Object.entries(value)
    .toSorted(([first], [second]) => dayOf(first) - dayOf(second) || first.localeCompare(second))
    .flatMap(([key, inner]) => {
      // A question's key is nobody's words.
      if (key === 'key' && 'question' in value) return [];
      const day = weekdays[dayOf(key)];
      return linesOf(inner).map((line) =>
        day ? `${dayName(day, i18n)}: ${hoursText(line, i18n)}` : `${fieldLabel(key)}: ${line}`,
      );
    });
}

/**
 * Any stored value as text and pictures. Rich text loses its markup, and JSON gets a line per key.
 */
export function readableValue(table: TableName, field: string, value: unknown): ReadableValue {
  const quoted = quotationValue(table, field, value);
  if (quoted !== undefined) return { text: quoted, pictures: [] };
  const ofEnquiry = enquiryValue(table, field, value);
  if (ofEnquiry) return ofEnquiry;
  const words = JSON.stringify(value ?? null).split(/[\s"'<>\\]+/);
  const pictures = words.filter(isPicture);
  const kind = typeOf(table).fields[field]?.kind;
  if (kind === 'money' && typeof value === 'number') return { text: moneyText(value), pictures };
  if (kind === 'moment' && typeof value === 'string')
    return { text: momentInBahrain(value, i18n.locale), pictures };
  if (kind === 'pdf' && typeof value === 'string') {
    const { name = value, bytes } = pdfFactsOf(value);
    return { text: bytes ? `${name} (${fileSize(bytes)})` : name, pictures: [] };
  }
  const trade = field === 'trade' && tradeOptions().find((one) => one.value === value);
  if (trade) return { text: trade.label, pictures };
  const text = linesOf(value, kind === 'richText').join('\n');
  return {
    text: kind === 'url' ? readableAddress(text) : text,
    pictures: [...new Set(pictures)],
  };
}
