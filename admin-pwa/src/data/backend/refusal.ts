import { asObject } from '@joinery/shared/content/stored-json';
import { i18n, languageOf } from '@joinery/shared/i18n/i18n';

export interface Refusal {
  /** The reason, in the admin's language. */
  message: string;
  /** A property of the reply's JSON, or '' if it is not there. */
  field: (name: string) => string;
}

/** Each of Supabase's services names its reason differently, and a proxy may send no JSON at all. */
export async function readRefusal(response: Response): Promise<Refusal> {
  const body = asObject(await response.json().catch(() => undefined));
  function field(name: string): string {
    const value = body[name];
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }
  const reason = ['msg', 'message', 'error_description', 'error'].map(field).find(Boolean);
  const { status } = response;
  const said = reason?.slice(0, 300) ?? i18n.t('The server answered {status}', { status });
  if (languageOf(i18n) === 'en') return { field, message: said };
  const code = ['error_code', 'statusCode', 'code'].map(field).find(Boolean) ?? String(status);
  const words = await import('./refusal-words.ts').catch(() => undefined);
  return { field, message: words?.refusalWords(code, said) ?? said };
}
