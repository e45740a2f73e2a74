import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBackup } from '@joinery/supabase/tools/backup/read-backup';
import { afterAll, expect, test } from 'vitest';
import { sharedBackend } from '../support/backend.ts';
import { runStep, secretsOf, uploadedFrom, workflow } from '../support/backup-job.ts';
import { backupKinds, contentOf, restoreFromNothing } from '../support/backup-kinds.ts';
import { fillProject } from '../support/busy-project.ts';
import { temporaryFolder } from '../support/stack.ts';
import { startVendor } from '../support/vendor.ts';

const backend = await sharedBackend();
const secrets = secretsOf(backend);
const folder = temporaryFolder();
afterAll(folder.remove);

await backend.query('delete from private.backups');
await fillProject(backend.service, 0.05);
const original = await contentOf(backend);
const having = (words) => expect.stringContaining(words);
const write = 'Write the encrypted backup';

test.each(Object.keys(backupKinds))('a backup restores whole: %s', async (kind) => {
  await restoreFromNothing(backend, await backupKinds[kind](backend, folder.path));
  expect([original.files.length, await contentOf(backend)]).toEqual([28, original]);
});

test('the job uploads one encrypted file, and Today learns of it only afterwards', async () => {
  const uploaded = uploadedFrom(folder.path).map((file) => readFileSync(file, 'latin1'));
  expect(uploaded).toEqual([expect.stringMatching(/^age-encryption.org\/v1\n-> scrypt \S+ 18\n/)]);

  const recorded = () => backend.query(`select missing from private.backups where kind = 'job'`);
  expect(await recorded()).toEqual([]);
  const { steps } = workflow.jobs.backup;
  expect(await runStep(steps.at(-1).name, secrets, folder.path)).toEqual([0, having('Today')]);
  expect(await recorded()).toEqual([{ missing: 0 }]);
  await backend.query('delete from private.backups');
});

test.each([
  ['is encrypted. Set BACKUP_PASSPHRASE', undefined, Infinity],
  ['was encrypted with another passphrase', 'Not the one', Infinity],
  ['it was cut short', secrets.BACKUP_PASSPHRASE, -1],
  ['it was cut short', secrets.BACKUP_PASSPHRASE, 40],
])('an encrypted backup is refused with its cause: %s', async (cause, passphrase, end) => {
  using work = temporaryFolder();
  const file = join(work.path, 'renamed');
  writeFileSync(file, readFileSync(uploadedFrom(folder.path)[0]).subarray(0, end));
  await expect(readBackup(file, work.path, passphrase)).rejects.toThrow(cause);
});

test.each([
  ['', 'Set BACKUP_PASSPHRASE'],
  ['passwordpasswordpassword', 'at least 20 characters, 10 of them different'],
])('the job fails, and writes nothing, with the passphrase "%s"', async (passphrase, cause) => {
  using temp = temporaryFolder();
  const ended = await runStep(write, { ...secrets, BACKUP_PASSPHRASE: passphrase }, temp.path);
  expect([ended, readdirSync(temp.path)]).toEqual([[1, having(cause)], []]);
});

test('a job that fails on a customer’s file leaves nothing, and its log does not name it', async () => {
  using temp = temporaryFolder();
  await using gateway = await startVendor(({ path, headers, body }) => {
    if (path.includes('site.jpg')) return Response.json({ message: path }, { status: 403 });
    const request = path.startsWith('/rest/') ? { method: 'POST', body } : {};
    return fetch(backend.apiUrl + path, { headers, ...request });
  });
  const [status, log] = await runStep(write, { ...secrets, SUPABASE_URL: gateway.url }, temp.path);
  expect([status, log]).toEqual([1, having('The backup could not be finished.')]);
  expect(log).not.toMatch(/site\.jpg|enquiries/);
  expect(readdirSync(join(temp.path, 'backup'))).toEqual([]);
});
