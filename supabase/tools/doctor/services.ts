// Checks of the edge functions, mail and the public site.
import {
  versionPath,
  isSameVersion,
  siteVersionSchema,
} from '@joinery/shared/content/site-version';
import { checkContent } from '@joinery/shared/review/check-content';
import { publishPath } from '@joinery/shared/routes/paths';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { publishStateSchema } from '@joinery/shared/sync/publish-state';
import { count } from '@joinery/shared/text/count';
import { z } from 'zod';
import { handlers } from '../../functions/handlers.ts';
import type { Target } from '../target.ts';
import { adviceIf, faultIf, isTrial, type Check, type Fault } from './check.ts';
import { askJson } from './outside.ts';

/** The settings that a function lacks, or undefined if the function does not answer. */
async function unsetIn(name: string, { service }: Target): Promise<string[] | undefined> {
  const { data } = await service.functions.invoke(`${name}/status`, { body: {} });
  return z.object({ unset: z.array(z.string()) }).safeParse(data).data?.unset;
}

async function lacks(name: string, target: Target): Promise<Fault[]> {
  const unset = (await unsetIn(name, target)) ?? [];
  return faultIf(
    unset.length > 0,
    `${name} lacks ${unset.join(' and ')}.`,
    'Put that in .env, and run npx supabase@3 secrets set --env-file .env.',
  );
}

export const checkFunctions: Check = async (target) => {
  const faults: Fault[] = [];
  for (const name of handlers.keys()) {
    const isSilent = (await unsetIn(name, target)) === undefined;
    faults.push(
      ...faultIf(
        isSilent,
        `The function ${name} does not answer.`,
        'Run npm run build, then npx supabase@3 functions deploy --use-api. If it is deployed, read its log.',
      ),
    );
  }
  return [...faults, ...(await lacks('staff', target))];
};

export const checkMail: Check = async (target) => {
  const latest = target.service
    .from(enquiriesTable)
    .select('mail_error')
    .in('company_mail', ['sent', 'failed']);
  const { data } = await latest.order('submitted_at', { ascending: false }).limit(1).throwOnError();
  const failure = z.string().safeParse(data[0]?.mail_error).data;
  return [
    ...(await lacks('send-contact-email', target)),
    ...faultIf(
      failure !== undefined,
      `The latest enquiry’s mail failed. ${failure}`,
      'Check the key and the sender’s domain at Resend, or raise MAILS_PER_DAY if its plan allows. Then use Send again on that enquiry.',
    ),
  ];
};

export const checkSample: Check = async (patient) => {
  const { snapshot, siteUrl = 'https://own.invalid' } = patient;
  const left = checkContent(await snapshot(), siteUrl, []).filter(({ kind }) =>
    ['contact', 'placeholder', 'sample'].includes(kind),
  );
  // A local trial is meant to have the sample.
  return (isTrial(patient) ? adviceIf : faultIf)(
    left.length > 0,
    `Sample content or missing contact details are on the site, in ${count(left.length, 'place')}.`,
    'Content Review, in the admin, lists them.',
  );
};

export const checkSite: Check = async (target) => {
  const { siteUrl, service, outside } = target;
  if (siteUrl === undefined)
    return [{ problem: 'The site’s address is not known.', fix: 'Set SITE_URL.' }];
  const served = await askJson(outside, siteUrl + versionPath, siteVersionSchema);
  if (!served)
    return [
      {
        problem: `${siteUrl} is not serving this site.`,
        fix: 'Start or deploy it, or correct SITE_URL, which must not redirect. Just after a switch, wait for the old DNS records to expire.',
      },
    ];

  const latest = siteVersionSchema.parse((await service.rpc('site_version').throwOnError()).data);
  const ownServer = await askJson(outside, siteUrl + publishPath, publishStateSchema);
  const behind =
    `The site is behind its content, last changed at ${latest.changedAt}. ${ownServer?.reason ?? ''}`.trim();
  return [
    ...faultIf(
      !isSameVersion(served, latest),
      behind,
      'Use Publish now in the admin’s sync centre. If that does not mend it, read the build’s log.',
    ),
    ...(ownServer ? [] : await lacks('publish-site', target)),
  ];
};
