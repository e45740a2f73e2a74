import { examine } from '@joinery/supabase/tools/doctor/examine';
import { readTables } from '@joinery/supabase/tools/stored';
import { expect, test } from 'vitest';
import { backendForFile, insert } from '../support/backend.ts';
import { enquiry } from '../support/enquiries.ts';

const { service, query, target } = await backendForFile();

test('the doctor names each fault, with its fix, and changes nothing', async () => {
  const problems = async () =>
    [...(await examine(target)).values()].flat().map(({ problem }) => problem);
  await insert(service, 'contact_info', {
    phone: '3900 1234',
    email: 'office@joinery.test',
    address: 'Road 12',
  });
  await insert(service, 'site_settings', { company_name: 'Oak and Ash' });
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
    ].map((words) => expect.stringContaining(words)),
  );
  expect(await readTables(service)).toEqual(before);
});
