import { asObject } from '@joinery/shared/content/stored-json';
import { i18n } from '@joinery/shared/i18n/i18n';

export interface Refusal {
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
  return {
    field,
    message: reason?.slice(0, 300) ?? i18n.t('The server answered {status}', { status }),
  };
}
