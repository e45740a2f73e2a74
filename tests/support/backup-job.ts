// Runs the steps of the hosted project's job as GitHub would, reading them from its workflow.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { projectRoot, spawnStack } from './stack.ts';

export const workflow = parse(
  readFileSync(join(projectRoot, '.github/workflows/backup.yml'), 'utf8'),
);

const step = (name) => workflow.jobs.backup.steps.find((each) => each.name === name);

export function secretsOf({ target }) {
  return {
    SUPABASE_URL: target.apiUrl,
    SUPABASE_PUBLISHABLE_KEY: target.publishableKey,
    SUPABASE_SECRET_KEY: target.secretKey,
    BACKUP_PASSPHRASE: 'oak teak walnut بلوط ash maple',
  };
}

/** Resolves to the step's exit status and its log. A secret that is not set is empty. */
export async function runStep(name, secrets, temp) {
  const { run, env } = step(name);
  const given = Object.entries(env).map(([variable, value]) => [
    variable,
    secrets[/^\$\{\{ secrets\.(\w+) }}$/.exec(value)[1]] ?? '',
  ]);
  const settings = { ...Object.fromEntries(given), RUNNER_TEMP: temp };
  const job = spawnStack(settings, ['bash', '-e', '-c', run]);
  return [await job.exited, job.output];
}

/** The files that the job would upload. */
export function uploadedFrom(temp) {
  return globSync(step('Keep it').with.path.replace('${{ runner.temp }}', temp));
}
