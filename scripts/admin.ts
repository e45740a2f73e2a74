import {
  addAdministrator,
  listAdministrators,
  removeAdministrator,
} from '@joinery/supabase/tools/administrators';
import { connect } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

const commands = new Map([
  ['add', addAdministrator],
  ['remove', removeAdministrator],
  ['list', listAdministrators],
]);
const usage =
  'npm run admin -- add <email> [--role owner|sales|editor|photos] | remove <email> | list';

await runCommand(async (owner) => {
  const { positionals, values } = readArguments(usage, ['role'], 2);
  const [name = '', ...emails] = positionals;
  const command = commands.get(name);
  const onlyReads = name === 'list';
  if (!command || emails.length !== (onlyReads ? 0 : 1)) throw new Error(`Usage: ${usage}`);
  if (name !== 'add' && values.role !== undefined)
    throw new Error(`Only add takes --role. Usage: ${usage}`);
  const { service } = await connect(readSettings(), owner, { onlyReads });
  console.log(await command(service, emails[0] ?? '', values.role));
});
