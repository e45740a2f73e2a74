import type { Language } from '@joinery/shared/i18n/i18n';
import type { Reading } from '@joinery/shared/sales/quotations/requests';

export type Reply =
  | Reading
  | { state: 'too-many' }
  | { state: 'failed' }
  /** What was typed cannot be stored, for the reason that `error` gives. */
  | { state: 'refused'; error: string };

/** Longer than the function waits for its mail. */
const patienceMs = 30_000;

/** Calls the `quotation` function. It never rejects: no signal and a lost reply are both `failed`. */
export async function ask(url: string, body: object, language: Language = 'en'): Promise<Reply> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      // Without a header of ours, the browser need not ask the function's permission first.
      headers: language === 'en' ? {} : { 'x-language': language },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    if (response.status === 429) return { state: 'too-many' };
    const reply: Reading & { error: string } = await response.json();
    if (response.ok) return reply;
    const isRefused = response.status === 400 || response.status === 413;
    return isRefused ? { state: 'refused', error: reply.error } : { state: 'failed' };
  } catch {
    return { state: 'failed' };
  }
}
