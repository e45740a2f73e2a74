import { count } from '@joinery/shared/text/count';
import { importSource } from '@joinery/supabase/tools/import/import-source';
import { readFolder } from '@joinery/supabase/tools/import/read-folder';
import { readSite } from '@joinery/supabase/tools/import/read-site';
import type { Note, Report } from '@joinery/supabase/tools/import/source';
import { printProgress } from '@joinery/supabase/tools/progress';
import { z } from 'zod';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand, typedPath } from './run-command.ts';
import { readSettings } from './settings.ts';

const usage = `npm run import -- <folder> | --from <Supabase address> --key <publishable key>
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

await runCommand(async (owner) => {
  const { positionals, values } = readArguments(usage, optionsSchema.keyof().options, 1);
  const { data: options, error } = optionsSchema.safeParse(values);
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `--${path.join()} ${message}`).join('; '),
    );
  const { from, key, 'dry-run': isDryRun } = options;
  const [folder] = positionals.map(typedPath);

  const notes: Note[] = [];
  const report: Report = (note) => {
    notes.push(note);
    // A file's own text must not be able to drive the terminal.
    console.log(`${note.place}: ${note.kind}: ${note.text}`.replace(/\p{Cc}/gu, ' '));
  };
  if (positionals.length !== (from ? 0 : 1) || !from !== !key) throw new Error(`Usage: ${usage}`);
  const source = await (from && key
    ? readSite(from, key, report)
    : readFolder(folder ?? '', options.encoding, report));

  const { service } = await connect(readSettings(), owner, {
    mayCreate: true,
    onlyReads: isDryRun,
  });
  const { added, present } = await importSource(service, source, {
    folder,
    siteUrl: options.site,
    projectUrl: from,
    dateOrder: options['date-order'],
    withDeleted: options['with-deleted'],
    isDryRun,
    report,
    progress: printProgress(),
  });
  const skipped = notes.filter(({ kind }) => kind === 'skipped').length;
  console.log(
    `${isDryRun ? 'Would add' : 'Added'} ${count(added, 'row')}. Already there: ${present}. Skipped: ${skipped}.`,
  );
});
