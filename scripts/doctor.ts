import { openAsBlob } from 'node:fs';
import { access } from 'node:fs/promises';
import { textOfAddressFile } from '@joinery/shared/routes/address-file';
import { readAddressList } from '@joinery/shared/routes/address-list';
import { count } from '@joinery/shared/text/count';
import { errorMessage } from '@joinery/shared/text/error-message';
import { isPublicAddress } from '@joinery/supabase/functions/runtime/public-address';
import type { Outcome } from '@joinery/supabase/tools/doctor/check';
import { examinations } from '@joinery/supabase/tools/doctor/examine';
import { network } from '@joinery/supabase/tools/doctor/outside';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

async function addressesIn(file: string): Promise<string[]> {
  try {
    await access(typedPath(file)).catch(() => {
      throw new Error('There is no such file. If it is on the web, save it first.');
    });
    const text = await textOfAddressFile(await openAsBlob(typedPath(file)));
    const { addresses, sitemaps, unread } = readAddressList(text);
    if (addresses.length === 0)
      throw new Error(
        sitemaps.length > 0
          ? `It only lists other sitemaps. Give those instead:\n${sitemaps.join('\n')}`
          : 'It has no addresses.',
      );
    if (unread.length > 0)
      console.error(`${file}: ${count(unread.length, 'line')} had no address.`);
    return addresses.map(({ from }) => from);
  } catch (error) {
    throw new Error(`${file}: ${errorMessage(error)}`, { cause: error });
  }
}

let hasFault = false;

function report(subject: string, outcome: Outcome): void {
  if ('skipped' in outcome) return console.log(`skip   ${subject}. ${outcome.skipped}`);
  const isBroken = outcome.some(({ isAdvice }) => !isAdvice);
  const mildest = outcome.length > 0 ? 'note ' : 'ok   ';
  console.log(`${isBroken ? 'FAULT' : mildest}  ${subject}`);
  for (const { problem, fix } of outcome)
    console.log(`       ${problem.replaceAll('\n', '\n         ')}\n       Fix: ${fix}`);
  hasFault ||= isBroken;
}

await runCommand(async (owner) => {
  const usage = 'npm run doctor [-- <old sitemap or list>…]';
  const files = readArguments(usage, [], Infinity).positionals;
  const oldAddresses = (await Promise.all(files.map(addressesIn))).flat();
  const settings = readSettings();
  const target = await connect(settings, owner, { onlyReads: true });
  // Fail here if the backend is down, so that it is reported once and not by every check.
  await target.fetch(`${target.apiUrl}/auth/v1/health`);
  const circumstances = {
    isHosted: settings.project !== undefined,
    outside: target.siteUrl && isPublicAddress(target.siteUrl) ? network() : undefined,
    mailFrom: settings.functionSettings.MAIL_FROM,
    oldAddresses,
  };
  for (const [subject, examine] of examinations(target, circumstances))
    report(subject, await examine());
});
// This comes last, because closing the embedded database sets the exit status to 0.
if (hasFault) process.exitCode = 1;
