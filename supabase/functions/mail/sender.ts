// The company, as its mails name it and are answered.
import type { Language } from '@joinery/shared/i18n/i18n';
import { isMailAddress } from '@joinery/shared/sales/enquiries/submission';
import { defaultCompanyName } from '@joinery/shared/site/company/company';
import { sampleCompany } from '@joinery/shared/site/company/sample-name';
import { withoutHidden } from '@joinery/shared/text/typed-text';
import { z } from 'zod';
import type { Context } from '../runtime/context.ts';

export interface Sender {
  name: string;
  arabicName: string | null;
  phone: string | null;
  /** The address that the site shows, unless it is a placeholder. */
  email: string | undefined;
  /** The address that is told of enquiries. Undefined if every known address is a placeholder. */
  inbox: string | undefined;
  siteUrl: string | undefined;
}

const text = z.string().nullable();
const contactsSchema = z.object({
  name: text,
  name_ar: text,
  phone: text,
  email: text,
  administrators: z.array(z.string()),
});

/** The domains of the sample's address and of the embedded backend's first administrator. */
const placeholder = /[@.]example\.(com|org|net)$/i;

/** With no mail key, the embedded backend catches the mail itself, and none leaves the machine. */
export function isMailCaught({ settings, apiUrl }: Context): boolean {
  return settings.RESEND_API_URL.startsWith(`${apiUrl}/`);
}

export function firstUsableAddress(
  addresses: (string | null)[],
  context: Context,
): string | undefined {
  const isCaught = isMailCaught(context);
  return addresses
    .map((address) => withoutHidden(address ?? ''))
    .find((address) => isMailAddress(address) && (isCaught || !placeholder.test(address)));
}

export async function readSender(context: Context): Promise<Sender> {
  const { service, settings } = context;
  const contacts = contactsSchema.parse(
    (await service.rpc('company_contacts').throwOnError()).data,
  );
  // An owner who has renamed the company only in English must not sign as the sample.
  const isLeftFromSample =
    contacts.name_ar === sampleCompany.company_name_ar &&
    contacts.name !== sampleCompany.company_name;
  return {
    name: contacts.name ?? defaultCompanyName,
    arabicName: isLeftFromSample ? null : contacts.name_ar,
    phone: contacts.phone,
    email: firstUsableAddress([contacts.email], context),
    // MAIL_TO has no default, so it is used even if it looks like a placeholder.
    inbox:
      settings.MAIL_TO ?? firstUsableAddress([contacts.email, ...contacts.administrators], context),
    siteUrl: settings.SITE_URL,
  };
}

export function companyIn(language: Language, { name, arabicName }: Sender): string {
  return language === 'ar' ? (arabicName ?? name) : name;
}
