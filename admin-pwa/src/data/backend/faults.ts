import { faultSchema, healthPath, healthSchema, type Fault } from '@joinery/shared/sync/health';
import * as z from 'zod/mini';
import { serverNow } from '../store/server-time.ts';
import { connect, type ConnectionParts } from './connection.ts';

/** Only the server's own answer makes a fault. With no answer, this throws. */
export async function readFaults(parts: ConnectionParts): Promise<Fault[]> {
  // The monitor's address comes first, since a login cannot be checked while the database is down.
  const response = await parts.fetch(parts.apiUrl + healthPath);
  const { ok, failing } = healthSchema.parse(await response.json());
  if (ok) return [];
  if (!failing.includes('database'))
    return z.array(faultSchema).parse(await connect(parts).invoke('health/faults', {}));
  const untold = { reason: null, toldAt: null, toldName: null };
  return [{ part: 'database', cause: 'database', since: serverNow(), ...untold }];
}
