// Checks of the edge functions, mail and the public site.
import {
  versionPath,
  isSameVersion,
  siteVersionSchema,
} from '@joinery/shared/content/site-version';
import { parseSnapshot } from '@joinery/shared/content/snapshot';
import { checkContent } from '@joinery/shared/review/check-content';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import { publishPath, publishStateSchema } from '@joinery/shared/sync/publish-state';
import { count } from '@joinery/shared/text/count';
import { z } from 'zod';
import type { ZodMiniType } from 'zod/mini';
import { handlers } from '../../functions/handlers.ts';
import type { Target } from '../target.ts';
import { faultIf, type Check, type Fault } from './check.ts';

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

async function fromSite<Value>(
  url: string,
  schema: ZodMiniType<Value>,
): Promise<Value | undefined> {
  const reply = fetch(url, { signal: AbortSignal.timeout(15_000) }).then((response) =>
    response.json(),
  );
  return schema.safeParse(await reply.catch(() => undefined)).data;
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

export const checkSample: Check = async ({ visitor, siteUrl = 'https://own.invalid' }) => {
  const snapshot = parseSnapshot((await visitor.rpc('site_snapshot').throwOnError()).data);
  const left = checkContent(snapshot, siteUrl, []).filter(({ kind }) =>
    ['contact', 'placeholder', 'sample'].includes(kind),
  );
  return faultIf(
    left.length > 0,
    `Sample content or missing contact details are on the site, in ${count(left.length, 'place')}.`,
    'Content Review, in the admin, lists them.',
  );
};

export const checkSite: Check = async (target) => {
  const { siteUrl, service } = target;
  if (siteUrl === undefined)
    return [{ problem: 'The site’s address is not known.', fix: 'Set SITE_URL.' }];
  const served = await fromSite(siteUrl + versionPath, siteVersionSchema);
  if (!served)
    return [
      {
        problem: `${siteUrl} is not serving this site.`,
        fix: 'Start or deploy it, or correct SITE_URL.',
      },
    ];

  const latest = siteVersionSchema.parse((await service.rpc('site_version').throwOnError()).data);
  const ownServer = await fromSite(siteUrl + publishPath, publishStateSchema);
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
