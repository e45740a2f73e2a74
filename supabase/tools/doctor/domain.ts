// Checks of the domain: its other forms, its certificate and its mail records.
import { isIP } from 'node:net';
import { paths } from '@joinery/shared/routes/paths';
import { errorMessage } from '@joinery/shared/text/error-message';
import { differenceInDays } from 'date-fns';
import { adviceIf, faultIf, notLive, onlyLocal, type Check, type Fault } from './check.ts';
import { ask, type Outside } from './outside.ts';

/** Hosts renew a certificate about a month ahead, so one this near its end has been missed. */
const fewestDaysLeft = 14;

/** The address that Cloudflare gives a project, where the site is tried before the switch. */
export function isRehearsal(siteUrl: string): boolean {
  return new URL(siteUrl).hostname.endsWith('.pages.dev');
}

function twinOf(host: string): string {
  return host.startsWith('www.') ? host.slice('www.'.length) : `www.${host}`;
}

/** A form that the old site never had need not exist, so silence is only advice. */
async function checkForm(outside: Outside, form: string, site: URL): Promise<Fault[]> {
  const page = paths.contact;
  const fix = `Redirect it to ${site.origin} with a 301 that keeps the path. See “The switch” in docs/deploy.md.`;
  const first = await ask(outside, form + page, 'HEAD');
  if (!first) return adviceIf(true, `${form} does not answer.`, fix);
  // A host may first move to https, and only then to the other name.
  const isHalfWay = form.startsWith('http:') && form.replace(':', 's:') === first.location?.origin;
  const goesOn = isHalfWay && first.location?.origin !== site.origin;
  const last = goesOn ? await ask(outside, form.replace(':', 's:') + page, 'HEAD') : first;
  if (last?.location?.href !== site.origin + page)
    return [{ problem: `${form}${page} does not lead to ${site.origin}${page}.`, fix }];
  return adviceIf(![301, 308].includes(last.status), `${form} redirects only temporarily.`, fix);
}

export const checkOtherForms: Check = async ({ outside, liveAt }) => {
  if (!outside) return onlyLocal;
  const siteUrl = await liveAt();
  if (siteUrl === undefined) return notLive;
  const site = new URL(siteUrl);
  const hasTwin = !isRehearsal(siteUrl) && !isIP(site.hostname);
  const forms = (hasTwin ? [site.host, twinOf(site.host)] : [site.host])
    .flatMap((host) => [`http://${host}`, `${site.protocol}//${host}`])
    .filter((form) => form !== site.origin);
  const faults = [...new Set(forms)].map((form) => checkForm(outside, form, site));
  return (await Promise.all(faults)).flat();
};

export const checkCertificate: Check = async ({ outside, siteUrl }) => {
  if (!outside || siteUrl === undefined) return onlyLocal;
  const site = new URL(siteUrl);
  if (site.protocol !== 'https:')
    return faultIf(
      true,
      `${siteUrl} is not an https address, so the admin cannot work offline.`,
      'Serve the site over HTTPS, and correct SITE_URL.',
    );
  const certificate = await outside.certificateOf(site).catch(() => undefined);
  if (!certificate) return { skipped: `${site.host} gave no certificate.` };
  const { expiresAt, refusal } = certificate;
  const ends = expiresAt.toISOString().slice(0, 10);
  const fix =
    'Look at the domain’s state under the Pages project’s Custom domains, or in your proxy’s log. A CAA record left from the old host can stop a renewal.';
  if (refusal !== undefined)
    return [{ problem: `Browsers refuse the certificate, dated to ${ends}: ${refusal}.`, fix }];
  return faultIf(
    differenceInDays(expiresAt, new Date()) < fewestDaysLeft,
    `The certificate expires on ${ends}.`,
    fix,
  );
};

const restoreRecord = 'Copy it from the old DNS records, or ask the company’s mail provider.';

async function checkMailbox(outside: Outside, domain: string, site: URL): Promise<Fault[]> {
  const servers = (await outside.mailServers(domain)).filter(Boolean);
  const policies = (await outside.texts(domain)).filter((text) => /^v=spf1( |$)/i.test(text));
  const withSite = servers.find((name) => [site.hostname, twinOf(site.hostname)].includes(name));
  return [
    ...faultIf(
      servers.length === 0,
      `${domain} has no MX record, so mail may not reach the company.`,
      restoreRecord,
    ),
    ...adviceIf(
      withSite !== undefined,
      `Mail for ${domain} is delivered to ${withSite}, which is the website’s name. A static host takes no mail.`,
      `Give the mail server a name of its own, such as mail.${domain}, and put that in the MX record.`,
    ),
    ...adviceIf(
      policies.length === 0,
      `${domain} has no SPF record, so its mail may be taken for spam.`,
      restoreRecord,
    ),
    ...faultIf(
      policies.length > 1,
      `${domain} has more than one SPF record, so none of them counts.`,
      'Join them into one TXT record that begins with v=spf1.',
    ),
  ];
}

/** A subdomain with no policy of its own has its parent's. */
async function hasDmarc(outside: Outside, domain: string): Promise<boolean> {
  if (!domain.includes('.')) return false;
  const texts = await outside.texts(`_dmarc.${domain}`);
  const parent = domain.slice(domain.indexOf('.') + 1);
  return texts.some((text) => /^v\s*=\s*DMARC1/i.test(text)) || hasDmarc(outside, parent);
}

async function checkSender(outside: Outside, domain: string): Promise<Fault[]> {
  const name = `resend._domainkey.${domain}`;
  return faultIf(
    (await outside.texts(name)).length === 0,
    `${name} has no record, so Resend cannot sign the site’s mail.`,
    'Add the records that Resend lists under Domains, and verify the domain there again.',
  );
}

/** Undefined for the placeholders that sample content has. */
function domainOf(email: string | null | undefined): string | undefined {
  const domain = /@([\w.-]+)\s*$/.exec(email ?? '')?.[1]?.toLowerCase();
  return /(^|\.)example\.(com|org|net)$/.test(domain ?? '') ? undefined : domain;
}

/** The records of the domain that the company receives at, and of the one that the site sends from. */
export const checkMailRecords: Check = async ({ outside, siteUrl, mailFrom, snapshot }) => {
  if (!outside || siteUrl === undefined) return onlyLocal;
  const mailbox = domainOf((await snapshot()).tables.contact_info[0]?.email);
  const sender = domainOf(mailFrom);
  const domains = new Set([mailbox, sender].filter((domain) => domain !== undefined));
  if (domains.size === 0) return { skipped: 'Neither Contact Info nor MAIL_FROM names a domain.' };
  try {
    const faults = [
      ...(mailbox === undefined ? [] : await checkMailbox(outside, mailbox, new URL(siteUrl))),
      ...(sender === undefined ? [] : await checkSender(outside, sender)),
    ];
    for (const domain of domains)
      faults.push(
        ...adviceIf(
          !(await hasDmarc(outside, domain)),
          `${domain} has no DMARC record, so its mail may be taken for spam.`,
          `Add a TXT record named _dmarc.${domain}, with the value v=DMARC1; p=none`,
        ),
      );
    return faults;
  } catch (error) {
    return { skipped: `DNS could not be read: ${errorMessage(error)}` };
  }
};
