import {
  acceptedSchema,
  lookedSchema,
  type Accepted,
  type Looked,
  type StaffRequest,
} from '@joinery/shared/staff/requests';
import { backendSettings } from '../settings.ts';
import { explain } from './accounts.ts';
import { connect } from './connection.ts';
import { guardedFetch } from './guarded-fetch.ts';

/** Never sends the session of an account that happens to be logged in on this device. */
function askAsVisitor(action: 'look' | 'accept', request: object): Promise<unknown> {
  const settings = backendSettings();
  const { invoke } = connect({
    ...settings,
    fetch: guardedFetch(),
    accessToken: () => Promise.resolve(settings.publishableKey),
    onTokenRefused: () => undefined,
  });
  return invoke(`staff/${action}`, request).catch(explain);
}

export async function lookAtInvitation(token: string): Promise<Looked> {
  return lookedSchema.parse(await askAsVisitor('look', { token }));
}

export async function acceptInvitation(request: StaffRequest<'accept'>): Promise<Accepted> {
  return acceptedSchema.parse(await askAsVisitor('accept', request));
}
