import {
  addAdministrator,
  listAdministrators,
  removeAdministrator,
} from '@joinery/supabase/tools/administrators';
import { connect } from './connect.ts';
import { runCommand } from './run-command.ts';
import { readSettings } from './settings.ts';

const commands = new Map([
  ['add', addAdministrator],
  ['remove', removeAdministrator],
  ['list', listAdministrators],
]);
const [name = '', ...emails] = process.argv.slice(2);

await runCommand(async (owner) => {
  const command = commands.get(name);
  if (!command || emails.length !== (name === 'list' ? 0 : 1)) {
    throw new Error('Usage: npm run admin -- add <email> | remove <email> | list');
  }
  const { service } = await connect(readSettings(), owner);
  console.log(await command(service, emails[0] ?? ''));
});
