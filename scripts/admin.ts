import { errorMessage } from '@joinery/shared/text/error-message';
import {
  addAdministrator,
  listAdministrators,
  removeAdministrator,
} from '@joinery/supabase/tools/administrators';
import { serviceClient } from './service-client.ts';
import { readSettings } from './settings.ts';

const commands = new Map([
  ['add', addAdministrator],
  ['remove', removeAdministrator],
  ['list', listAdministrators],
]);
const [name = '', ...emails] = process.argv.slice(2);

try {
  const command = commands.get(name);
  if (!command || emails.length !== (name === 'list' ? 0 : 1)) {
    throw new Error('Usage: npm run admin -- add <email> | remove <email> | list');
  }
  await using owner = new AsyncDisposableStack();
  console.log(await command(await serviceClient(readSettings(), owner), emails[0] ?? ''));
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
