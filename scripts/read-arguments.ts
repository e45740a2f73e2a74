// npm keeps the options that are typed before a bare "--". It hands them on as environment variables:
// `npm run sweep --dry-run` runs the script with no arguments, and with npm_config_dry_run=true.
import { execSync } from 'node:child_process';
import { diff, parseArgs } from 'node:util';
import { errorMessage } from '@joinery/shared/text/error-message';

/** Every command's options, so that one given to the wrong command is refused. */
const optionTypes = {
  'dry-run': 'boolean',
  quick: 'boolean',
  'with-deleted': 'boolean',
  yes: 'boolean',
  'date-order': 'string',
  encoding: 'string',
  from: 'string',
  key: 'string',
  photos: 'string',
  role: 'string',
  site: 'string',
} as const;

type OptionName = keyof typeof optionTypes;

interface Arguments<Name extends OptionName> {
  positionals: string[];
  values: { [Key in Name]?: (typeof optionTypes)[Key] extends 'string' ? string : boolean };
}

/** True for one of our options, and for a misspelling such as --dryrun or --with-delted. */
function resemblesOption(name: string): boolean {
  const edits = (option: string): number =>
    diff(name.split(''), option.split('')).filter(([change]) => change !== 0).length;
  return (
    name.startsWith('dry') ||
    Object.keys(optionTypes).some((option) => edits(option) <= (option.length > 4 ? 2 : 0))
  );
}

/** `yes=true` in an .npmrc looks like --yes, but is meant only for npx's prompts. */
function isYesConfigured(): boolean {
  const env = { ...process.env, npm_config_yes: undefined };
  return execSync('npm config get yes --silent', { env, encoding: 'utf8' }).trim() === 'true';
}

function keptByNpm(): [name: string, value: string][] {
  return Object.entries(process.env).flatMap(([variable, value]) => {
    const name = /^npm_config_(.+)/.exec(variable)?.[1]?.replaceAll('_', '-');
    return name && value && resemblesOption(name) ? [[name, value]] : [];
  });
}

/**
 * Reads the command line, including the options that npm kept. It refuses an option that is not in
 * `names`, a value that npm separated from its option, and more than `mostPositionals` other words.
 */
export function readArguments<Name extends OptionName = never>(
  usage: string,
  names: Name[] = [],
  mostPositionals = 0,
): Arguments<Name> {
  const refusal = (reason: string): Error =>
    new Error(`${reason}\nNothing was done. Usage: ${usage}`);

  const kept = keptByNpm().flatMap(([typed, value]) => {
    const name = names.find((known) => known === typed);
    if (typed === 'yes') return name && !isYesConfigured() ? '--yes' : [];
    if (!name) throw refusal(`This command has no option --${typed}.`);
    if (value !== 'true') return `--${name}=${value}`;
    if (optionTypes[name] === 'boolean') return `--${name}`;
    throw refusal(`npm took --${name} away from its value. Put -- after the command’s name.`);
  });

  let parsed;
  try {
    parsed = parseArgs({
      args: [...kept, ...process.argv.slice(2)],
      options: Object.fromEntries(names.map((name) => [name, { type: optionTypes[name] }])),
      allowPositionals: true,
    });
  } catch (error) {
    throw refusal(errorMessage(error).replace(/ To specify a positional.*/, ''));
  }
  // A word processor turns "--" into a dash, and the option would pass for a file's name.
  const stray =
    parsed.positionals.find((word) => /^\p{Pd}/u.test(word)) ?? parsed.positionals[mostPositionals];
  if (stray !== undefined) throw refusal(`This command does not understand “${stray}”.`);
  // parseArgs has checked each value against `optionTypes`, but cannot say so for a built list.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return parsed as Arguments<Name>;
}
