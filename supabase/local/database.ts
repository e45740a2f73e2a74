// Opens PGlite for lite (`@supabase/lite`), with fixes that make its replies match hosted Supabase.
import { setFlagsFromString } from 'node:v8';
import { createPgliteConnection, PGlite, type PgliteConnection } from '@supabase/lite/pglite';
import { z } from 'zod';

const timestampType = 1184;
const numericType = 1700;
const jsonbType = 3802;
const readInArrays =
  '^(bool|char|name|text|varchar|int.|oid|float8|numeric|date|timestamptz|uuid|jsonb?|sql_identifier)$';

const postgresSettings = [
  // With recycling on, the write-ahead log would never shrink.
  'wal_recycle=off',
  // The default of 128 MB is all resident from the start, and the system caches the files anyway.
  'shared_buffers=16MB',
];

/** Rewrites "2026-01-02 03:04:05+00" as PostgREST does: "2026-01-02T03:04:05+00:00". */
function isoTimestamp(value: string): string {
  return value.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00');
}

/** Lite passes a string to a jsonb column unquoted, which fails unless the string is valid JSON. */
function jsonSource(value: unknown): string {
  try {
    if (typeof value === 'string' && JSON.parse(value) !== undefined) return value;
  } catch {
    // Stored as a JSON string, as PostgREST would.
  }
  return JSON.stringify(value);
}

const sqlErrorSchema = z.object({
  // RAISE, and the check and exclusion violations.
  code: z.enum(['P0001', '23514', '23P01']),
  message: z.string(),
  detail: z.string().nullish(),
  hint: z.string().nullish(),
});

/**
 * Lite answers these SQL errors with a 500 and no code. It does honour PostgREST's form for custom
 * errors, so they are rewritten in that form.
 */
function reportClientErrorsAs400(connection: PgliteConnection): void {
  const normalise = connection.normalizeDbError.bind(connection);
  connection.normalizeDbError = (thrown: unknown): unknown => {
    const error = normalise(thrown);
    const parsed = sqlErrorSchema.safeParse(error);
    if (!parsed.success) return error;
    const { code, message, detail, hint } = parsed.data;
    return Object.assign(new Error(JSON.stringify({ code, message, details: detail, hint })), {
      code: 'PGRST',
      detail: JSON.stringify({ status: 400, headers: {} }),
    });
  };
}

/** Without this, lite's first request grants everything to every role, undoing each REVOKE. */
function keepOurGrants(connection: PgliteConnection): void {
  Object.assign(connection, { rlsState: 'active' });
}

/**
 * Speeds up queries. PGlite copies its table of parsers for each statement, and most entries are
 * for arrays that we never read: of whole rows, and of ranges, shapes and the like.
 */
async function dropUnusedParsers({ driver }: PgliteConnection): Promise<void> {
  const { rows } = await driver.query<{ typarray: number }>(
    `select typarray from pg_type where typarray <> 0 and typtype <> 'e' and typname !~ $1`,
    [readInArrays],
  );
  for (const { typarray } of rows) delete driver.parsers[typarray];
}

export async function openDatabase(folder: string): Promise<PgliteConnection> {
  // V8 takes 500 MB to optimise PostgreSQL's WebAssembly, and small queries run no faster for it.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  const connection = await createPgliteConnection({
    url: folder,
    pgliteOptions: {
      startParams: [
        ...PGlite.defaultStartParams,
        ...postgresSettings.flatMap((one) => ['-c', one]),
      ],
      parsers: { [timestampType]: isoTimestamp, [numericType]: Number },
      serializers: { [jsonbType]: jsonSource },
    },
  });
  // PGlite takes the machine's zone; hosted databases run in UTC.
  await connection.driver.exec(`set timezone = 'UTC'`);
  await dropUnusedParsers(connection);
  keepOurGrants(connection);
  reportClientErrorsAs400(connection);
  return connection;
}
