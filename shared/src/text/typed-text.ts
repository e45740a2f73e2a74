// Text pasted from WhatsApp, a phone's contacts or an Arabic document holds characters that nobody
// can see. Every typed or imported field goes through `withoutHidden` or `tidyProse`.

const hidden = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc]|(?!\s)\p{Cc}/gu;
const uselessInProse = /[\u200b\ufeff]|(?!\s)\p{Cc}/gu;

/** For what a machine must match exactly: an email address, a phone number, a link, a slug. */
export function withoutHidden(text: string): string {
  return text
    .replace(hidden, '')
    .replace(/\p{Zs}/gu, ' ')
    .trim();
}

/**
 * For what people read. It keeps the joiners and direction marks that Arabic, Persian and emoji
 * need, unless there is nothing else. Postgres can store neither a NUL nor half a surrogate pair.
 */
export function tidyProse(text: string): string {
  return withoutHidden(text) === '' ? '' : text.toWellFormed().replace(uselessInProse, '').trim();
}

export function westernDigits(text: string): string {
  // The Arabic and the Persian digits each start at a multiple of 16.
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** With Arabic, Persian and full-width digits as 0 to 9, for reading a number, a date or a time. */
export function plainFigures(typed: string): string {
  return westernDigits(typed.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .trim();
}
