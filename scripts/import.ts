import { count } from '@joinery/shared/text/count';
import { importSource } from '@joinery/supabase/tools/import/import-source';
import { folderOf, readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readSite } from '@joinery/supabase/tools/import/read-site';
import type { Note, Report } from '@joinery/supabase/tools/import/source';
import { printProgress } from '@joinery/supabase/tools/progress';
import { addThumbnails } from '@joinery/supabase/tools/thumbnails';
import { z } from 'zod';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

const usage = `npm run import -- <folder or file> | --from <Supabase address> --key <publishable key>
  [--dry-run] [--with-deleted] [--date-order day-first|month-first] [--encoding <name>]
  [--site <old site's address>]`;

const address = z.url({ protocol: /^https?$/, error: 'must start with https://' }).optional();
const optionsSchema = z.object({
  'dry-run': z.boolean().default(false),
  'with-deleted': z.boolean().default(false),
  'date-order': z.enum(['day-first', 'month-first'], 'must be day-first or month-first').optional(),
  encoding: z.string().optional(),
  from: address,
  key: z.string().optional(),
  site: address,
});

await runCommand(async (owner, ifCutShort) => {
  const { positionals, values } = readArguments(usage, optionsSchema.keyof().options, 1);
  const { data: options, error } = optionsSchema.safeParse(values);
  if (error)
    throw new Error(
      error.issues.map((issue) => `--${issue.path.join()} ${issue.message}`).join('; '),
    );
  const { from, key, 'dry-run': isDryRun } = options;
  const [path] = positionals.map(typedPath);

  const totals = { added: 0, updated: 0, present: 0 };
  ifCutShort(() =>
    isDryRun
      ? 'This was a dry run, so nothing was written. Run the same command again.'
      : `The import is not finished. It added ${count(totals.added, 'row')} and updated ${totals.updated}, and those are kept. Run the same command again for the rest: no row is added twice.`,
  );
  const notes: Note[] = [];
  const report: Report = (note) => {
    notes.push(note);
    // A file's own text must not be able to drive the terminal.
    console.log(`${note.place}: ${note.kind}: ${note.text}`.replace(/\p{Cc}/gu, ' '));
  };
  if (positionals.length !== (from ? 0 : 1) || !from !== !key) throw new Error(`Usage: ${usage}`);
  const source = await (from && key
    ? readSite(from, key, report)
    : readFolder(path ?? '', options.encoding, report));

  const settings = readSettings();
  const { service } = await connect(settings, owner, {
    mayCreate: true,
    onlyReads: isDryRun,
  });
  const { added, updated, present } = await importSource(service, source, {
    folder: path && (await folderOf(path)),
    siteUrl: options.site,
    ownSites: [settings.siteUrl, options.site].filter((site) => site !== undefined),
    projectUrl: from,
    dateOrder: options['date-order'],
    withDeleted: options['with-deleted'],
    isDryRun,
    report,
    totals,
    progress: printProgress(),
  });
  const skipped = notes.filter(({ kind }) => kind === 'skipped').length;
  const updates =
    updated > 0 ? ` ${isDryRun ? 'Would update' : 'Updated'} ${count(updated, 'row')}.` : '';
  console.log(
    `${isDryRun ? 'Would add' : 'Added'} ${count(added, 'row')}. Already there: ${present}. Skipped: ${skipped}.${updates}`,
  );
  // The embedded backend makes a thumbnail when it is first asked for.
  if (settings.project && !isDryRun) await addThumbnails(service, printProgress());
});
