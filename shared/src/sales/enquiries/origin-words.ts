// What brought an enquiry, as the inbox, the mail, the CSV file and the report name it.
import type { I18n } from '../../i18n/i18n.ts';
import { campaignOf, originOf, type Origin } from './origin.ts';

type Brought = Record<'campaign' | 'channel' | 'page', string | undefined>;

/** As advertisers write it, such as "google / cpc". Only a Google advertisement adds a `gclid`. */
function channelOf({ utm_source, utm_medium, gclid, referrer_host }: Origin): string | undefined {
  const source = utm_source ?? (gclid ? 'google' : referrer_host);
  const medium = utm_medium ?? (gclid && 'cpc');
  return [source, medium].filter(Boolean).join(' / ').toLowerCase() || undefined;
}

/** These are the same in every language, so enquiries can be grouped by them. */
export function broughtBy(enquiry: { origin?: unknown }): Brought {
  const origin = originOf(enquiry);
  return { campaign: campaignOf(origin), channel: channelOf(origin), page: origin.landing_page };
}

/** Only what is known. */
export function originFacts(
  enquiry: { origin?: unknown },
  i18n: I18n,
): [label: string, value: string][] {
  const { campaign, channel, page } = broughtBy(enquiry);
  const { referrer_host: host, utm_term, utm_content, gclid } = originOf(enquiry);
  const facts: [string, string | undefined][] = [
    [i18n.t('Campaign'), campaign],
    [i18n.t('Channel'), channel],
    [i18n.t('Referring site'), host === channel ? undefined : host],
    [i18n.t('Landing page'), page],
    [i18n.t('Campaign keyword'), utm_term],
    [i18n.t('Campaign content'), utm_content],
    [i18n.t('Google click ID'), gclid],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}
