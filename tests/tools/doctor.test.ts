import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { withSettings } from '../../site/publish/admin-files.ts';
import { settingsMark } from '@joinery/shared/routes/admin-paths';
import { network } from '@joinery/supabase/tools/doctor/outside';
import { examinations } from '@joinery/supabase/tools/doctor/examine';
import { readTables } from '@joinery/supabase/tools/stored';
import { describe, expect, test } from 'vitest';
import { backendForFile, insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';

const backend = await backendForFile();
const { service, query, target } = backend;

const having = (words) => expect.stringContaining(words);
const siteUrl = 'https://joinery.test';
const googleCode = 'g'.repeat(43);
const bingCode = 'B'.repeat(32);
const inDays = (days) => new Date(Date.now() + days * 86_400_000);
const moved = (location, status = 301) => ({ status, headers: { location } });

/** A public site and its DNS, with nothing wrong until `changes` says so. It uses no network. */
async function standIn(changes = {}) {
  const { origin = siteUrl, certificate } = changes;
  const pages = {
    '/version.json': JSON.stringify((await service.rpc('site_version')).data),
    '/': `<meta content="${googleCode}"/><meta content="${bingCode}"/>`,
    '/admin': withSettings(settingsMark, target),
    '/about': 'About',
    '/sitemap.xml': `<url><loc>${origin}/</loc></url>`,
    '/robots.txt': 'User-agent: *\nAllow: /\n\nUser-agent: Scraper\nDisallow: /\n',
    'http://joinery.test/contact': moved(`${siteUrl}/contact`),
    'http://www.joinery.test/contact': moved('https://www.joinery.test/contact'),
    'https://www.joinery.test/contact': moved(`${siteUrl}/contact`),
    ...changes.pages,
  };
  const records = {
    mx: ['mail.joinery.test'],
    'joinery.test': ['v=spf1 mx ~all', 'other=1'],
    '_dmarc.joinery.test': ['v=DMARC1; p=none'],
    'resend._domainkey.news.joinery.test': ['p=abc'],
    ...changes.records,
  };
  const asked = [];
  return {
    asked,
    async fetch(url) {
      asked.push(url);
      const page = pages[url.replace(origin, '')] ?? { status: 404 };
      return typeof page === 'string' ? new Response(page) : new Response(null, page);
    },
    certificateOf: async () => ({ expiresAt: inDays(60), ...certificate }),
    mailServers: async () => records.mx,
    texts: async (name) => records[name] ?? [],
  };
}

/** Each finding or skip of the subjects that match, as one line. */
async function findings(patient, circumstances, subjects = /./) {
  const lines = [];
  for (const [subject, examine] of examinations(patient, circumstances)) {
    const outcome = subjects.test(subject) ? await examine() : [];
    if (outcome.skipped) lines.push(`skip: ${subject}`);
    else
      lines.push(
        ...outcome.map(({ problem, isAdvice }) => `${isAdvice ? 'note' : 'fault'}: ${problem}`),
      );
  }
  return lines;
}

function examineHosted(outside, subjects, { patient, oldAddresses } = {}) {
  const circumstances = { isHosted: true, outside, mailFrom: 'a@news.joinery.test', oldAddresses };
  return findings({ ...target, siteUrl, ...patient }, circumstances, subjects);
}

await insert(service, 'contact_info', {
  phone: '3900 1234',
  email: 'office@joinery.test',
  address: 'Road 12',
});
await insert(service, 'site_settings', {
  company_name: 'Oak and Ash',
  google_verification: googleCode,
  bing_verification: bingCode,
});

describe('a public site', () => {
  const site = /^(Site|Live admin|Search engines|www and http|Certificate|Mail records|The host)/;
  const lacksHook = having('publish-site lacks');

  test('passes when it is set up as the manual says', async () => {
    expect(await examineHosted(await standIn(), site)).toEqual([lacksHook]);
  });

  test('is told of each step of the switch that was missed', async () => {
    const outside = await standIn({
      pages: {
        '/': '<meta name="robots" content="noindex"/>',
        '/admin': withSettings(settingsMark, { ...target, publishableKey: 'sb_publishable_old' }),
        '/sitemap.xml': '<loc>https://oak.pages.dev/</loc>',
        '/robots.txt': 'User-agent: *\nDisallow: /\n',
        'http://joinery.test/contact': moved(`${siteUrl}/contact`, 302),
        'https://www.joinery.test/contact': moved(`${siteUrl}/`),
      },
      certificate: { expiresAt: inDays(5) },
      records: {
        mx: ['joinery.test'],
        'joinery.test': ['v=spf1 mx ~all', 'v=spf1 a ~all'],
        '_dmarc.joinery.test': [],
        'resend._domainkey.news.joinery.test': [],
      },
    });
    expect(await examineHosted(outside, site)).toEqual(
      [
        'publish-site lacks',
        'note: The live admin has a different publishable key',
        'fault: The home page is marked noindex',
        'fault: The sitemap and the pages give their address as https://oak.pages.dev',
        'fault: robots.txt',
        'fault: The home page lacks Google’s',
        'fault: The home page lacks Bing’s',
        'note: http://joinery.test redirects only temporarily',
        'fault: http://www.joinery.test/contact does not lead',
        'fault: https://www.joinery.test/contact does not lead',
        'fault: The certificate expires',
        'note: Mail for joinery.test is delivered to joinery.test',
        'fault: joinery.test has more than one SPF',
        'fault: resend._domainkey.news.joinery.test has no record',
        'note: joinery.test has no DMARC',
        'note: news.joinery.test has no DMARC',
      ].map(having),
    );
  });

  test('is not examined further while the old site answers', async () => {
    const outside = await standIn({ pages: { '/version.json': '<html>' }, records: { mx: [] } });
    expect(await examineHosted(outside, site)).toEqual([
      having('is not serving this site'),
      'skip: Live admin',
      'skip: Search engines',
      'skip: www and http',
      having('fault: joinery.test has no MX record'),
    ]);
  });

  test('may be marked noindex while it is rehearsed', async () => {
    const origin = 'https://oak.pages.dev';
    const pages = { '/': `<meta name="robots" content="noindex"/>` };
    const found = await examineHosted(await standIn({ origin, pages }), /^Search/, {
      patient: { siteUrl: origin },
    });
    expect(found).toEqual([having('lacks Google’s'), having('lacks Bing’s')]);
  });

  test('is asked for every old address, and no other site is', async () => {
    for (const from_path of ['/old', '/gone', '/portfolio/*', '/?p=7', '/shop'])
      await insert(service, 'redirects', { from_path, to_path: '/about' });
    const outside = await standIn({
      pages: {
        '/publish-site/redirects.json': '{"/?p=7":"/about","/portfolio/*":"/about"}',
        '/old': moved('/about'),
        '/old/': moved('/old', 308),
        '/gone': moved('/deleted'),
        '/shop': moved('https://shop.test/', 302),
        '/?p=7': 'Home',
        '/?p=8': 'Home',
        '/busy': { status: 429 },
      },
    });
    const oldAddresses = ['https://old.test/old/', '//other.test/about', 'old.test/?p=8', '/busy'];
    const found = await examineHosted(outside, /^Old/, { oldAddresses });
    await query('delete from public.redirects');
    expect(found).toEqual([
      'fault: These reach no page (2 of 9):\n/gone\n/?p=8',
      'fault: These reach a page only in several steps (1 of 9):\n/old/',
      'fault: These reach an error, or no answer (1 of 9):\n/busy',
      'note: These reach a page only by script (2 of 9):\n/portfolio/any-old-page\n/?p=7',
    ]);
    const hosts = new Set(outside.asked.map((url) => new URL(url).host));
    expect(hosts).toEqual(new Set(['joinery.test']));
  });

  test('is told before it passes the host’s limit', async () => {
    await query(`insert into public.redirects (from_path, to_path)
      select '/old-' || n || '/*', '/about' from generate_series(1, 85) n`);
    const found = await examineHosted(await standIn(), /^The host/);
    await query('delete from public.redirects');
    expect(found).toEqual([having('86 folder rules, and Cloudflare Pages takes 100')]);
  });
});

test('a name with no record is told apart from DNS that fails', async () => {
  await using server = createSocket('udp4');
  const [noSuchName, serverFailure] = [3, 2];
  server.on('message', (question, { port, address }) => {
    question.writeUInt16BE(0x8180 + (question.includes('absent') ? noSuchName : serverFailure), 2);
    server.send(question, port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const dns = new Resolver({ tries: 1 });
  dns.setServers([`127.0.0.1:${server.address().port}`]);
  expect(await network(dns).mailServers('absent.test')).toEqual([]);
  await expect(network(dns).texts('broken.test')).rejects.toThrow('ESERVFAIL');
});

test('a hosted project needs a maintainer, backups, new keys and a second owner', async () => {
  const upkeep = (patient) =>
    examineHosted(undefined, /^(Administrators|Keys|Maintainer|Backups)/, { patient });
  const record = (kind, days) =>
    service.rpc('record_backup', { request: { kind, takenAt: inDays(-days), missing: 0 } });
  await query(`insert into private.invitations (email, role, language, token_hash, invited_by, expires_at)
    values ('late@joinery.test', 'photos', 'en', repeat('a', 64), gen_random_uuid(), now())`);
  await record('daily', 0);
  expect(await upkeep({ secretKey: 'eyJ.old.key' })).toEqual(
    [
      'note: There is only one owner',
      'note: These invitations expired before they were accepted: late@joinery.test',
      'fault: SUPABASE_SECRET_KEY is an old-style key',
      'fault: No maintainer',
      'fault: There is no backup',
      'note: The scheduled backup has never run',
    ].map(having),
  );

  await query('delete from private.invitations');
  await backend.newAccount({ role: 'owner' });
  await insert(service, 'maintainer', { maintainer_email: 'help@joinery.test' });
  await record('job', 31);
  expect(await upkeep()).toEqual([having('last backup was on'), having('has not finished since')]);
  await record('job', 7);
  expect(await upkeep()).toEqual([]);
});

test('the health address must answer with no key, and name no fault', async () => {
  const answering = (body, status) => {
    const fetch = async (_url, init) => Response.json(init ? {} : body, { status });
    return examineHosted(undefined, /^Health/, { patient: { fetch } });
  };
  expect(await answering({ ok: false, failing: ['mail'] }, 503)).toEqual([having('failing: mail')]);
  expect(await answering({ message: 'No JWT' }, 401)).toEqual([having('answers 401')]);
});

test('the doctor names each fault, with its fix, and changes nothing', async () => {
  const problems = async () =>
    (await findings(target, { isHosted: false })).filter((line) => !line.startsWith('skip'));
  expect(await problems()).toEqual([expect.stringContaining('is not serving this site')]);

  for (const damage of [
    `delete from supabase_migrations.schema_migrations where name = 'blog'`,
    'grant insert on public.blogs to anon',
    'create policy "Open" on public.blogs for insert to anon with check (true)',
    'grant select on public.contact_form_submissions to anon',
    'create policy "Anyone" on storage.objects using (true)',
    `update storage.buckets set public = true where id = 'enquiries'`,
    `delete from storage.buckets where id = 'logos'`,
    'alter table public.admins disable trigger keep_an_owner',
    'delete from public.admins',
    `update private.sweeping set due_at = now() - interval '2 days'`,
    `update public.site_settings set company_name = 'Example Joinery'`,
  ]) {
    await query(damage);
  }
  await insert(
    service,
    'contact_form_submissions',
    enquiry({ company_mail: 'failed', mail_error: 'No domain' }),
  );
  const before = await readTables(service);
  expect(await problems()).toEqual(
    [
      '_blog.sql',
      'write to blogs',
      'read enquiries',
      '“Anyone”',
      'logos is missing',
      'enquiries is not private',
      'no administrator',
      'sweep has been due',
      'No domain',
      'Sample content',
      'not serving',
    ].map(having),
  );
  expect(await readTables(service)).toEqual(before);
});
