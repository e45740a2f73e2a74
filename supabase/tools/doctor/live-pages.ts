// Checks of what the live site's own pages say.
import { escapeMarkup } from '@joinery/shared/html/escape';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { readBingCode, readGoogleCode } from '@joinery/shared/text/verification-code';
import {
  adviceIf,
  faultIf,
  notLive,
  onlyLocal,
  type Check,
  type Fault,
  type Patient,
} from './check.ts';
import { isRehearsal } from './domain.ts';
import { ask } from './outside.ts';

const buildAgain = 'in the host’s variables, and build again.';

/** The publisher writes the backend's address and key into the admin's page. */
export const checkLiveAdmin: Check = async ({ outside, liveAt, apiUrl, publishableKey }) => {
  if (!outside) return onlyLocal;
  const siteUrl = await liveAt();
  if (siteUrl === undefined) return notLive;
  const page = (await ask(outside, siteUrl + adminPath))?.text ?? '';
  const has = (value: string): boolean => page.includes(escapeMarkup(JSON.stringify(value)));
  if (!has(apiUrl))
    return faultIf(
      true,
      `${siteUrl}${adminPath} is not the admin of ${apiUrl}.`,
      `Correct SUPABASE_URL ${buildAgain}`,
    );
  return adviceIf(
    !has(publishableKey),
    'The live admin has a different publishable key, and stops syncing if that one is deleted.',
    `Set SUPABASE_PUBLISHABLE_KEY ${buildAgain}`,
  );
};

async function checkSitemap({ outside }: Patient, siteUrl: string): Promise<Fault[]> {
  const sitemap = await ask(outside, `${siteUrl}/sitemap.xml`);
  const listed = URL.parse(/<loc>([^<]*)/.exec(sitemap?.text ?? '')?.[1] ?? '')?.origin;
  const robots = (await ask(outside, `${siteUrl}/robots.txt`))?.text ?? '';
  const forEveryone = robots.match(/^user-agent:\s*\*\s*$(?:(?!^user-agent:)[^])*/gim) ?? [];
  return [
    ...faultIf(
      listed === undefined,
      `${siteUrl}/sitemap.xml lists no page.`,
      'Use Publish now in the admin’s sync centre, and remove any rule at the host that covers this address.',
    ),
    ...faultIf(
      listed !== undefined && listed !== siteUrl,
      `The sitemap and the pages give their address as ${listed}.`,
      `Set SITE_URL to ${siteUrl} ${buildAgain}`,
    ),
    ...faultIf(
      forEveryone.some((rules) => /^disallow:\s*\/\s*$/im.test(rules)),
      'robots.txt shuts search engines out.',
      'The build does not write that, so remove whatever replaces the file at the host.',
    ),
  ];
}

async function checkVerification({ snapshot }: Patient, home: string): Promise<Fault[]> {
  const [settings] = (await snapshot()).tables.site_settings;
  const codes = {
    Google: readGoogleCode(settings?.google_verification ?? '').value,
    Bing: readBingCode(settings?.bing_verification ?? '').value,
  };
  return Object.entries(codes).flatMap(([engine, code]) =>
    code
      ? faultIf(
          !home.includes(`content="${code}"`),
          `The home page lacks ${engine}’s verification tag.`,
          'Use Publish now in the admin’s sync centre.',
        )
      : adviceIf(
          true,
          `Business has no verification code for ${engine}.`,
          'Paste it under Business, Google and Bing, unless a DNS record verifies the domain.',
        ),
  );
}

export const checkListing: Check = async (patient) => {
  if (!patient.outside) return onlyLocal;
  const siteUrl = await patient.liveAt();
  if (siteUrl === undefined) return notLive;
  const home = await ask(patient.outside, `${siteUrl}/`);
  if (home?.status !== 200)
    return faultIf(
      true,
      `The home page answers ${home?.status ?? 'nothing'}.`,
      'Look for a redirect or a firewall rule at the host that covers it.',
    );
  const isUnlisted =
    /noindex/i.test(home.headers.get('x-robots-tag') ?? '') ||
    /<meta name="robots" content="noindex/.test(home.text);
  return [
    ...(isRehearsal(siteUrl)
      ? adviceIf(
          !isUnlisted,
          `Search engines may list ${siteUrl} beside the real site.`,
          `Until the switch, set STAGING=true ${buildAgain}`,
        )
      : faultIf(
          isUnlisted,
          'The home page is marked noindex, so search engines will drop it.',
          `Remove STAGING and set SITE_URL ${buildAgain} If it is still marked, look at the home page’s search settings in the admin.`,
        )),
    ...(await checkSitemap(patient, siteUrl)),
    ...(await checkVerification(patient, home.text)),
  ];
};
