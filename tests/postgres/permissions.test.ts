import postgres from 'postgres';
import { afterAll, describe, inject } from 'vitest';
import { testPermissions } from '../support/permissions/matrix.ts';

const url = inject('postgresUrl');

describe.runIf(url)('on a real PostgreSQL server', async () => {
  // A skipped suite is still collected.
  if (!url) return;
  const sql = postgres(url, { max: 1, onnotice() {} });
  afterAll(() => sql.end());
  await testPermissions(async (text) => [...(await sql.unsafe(text))]);
});
