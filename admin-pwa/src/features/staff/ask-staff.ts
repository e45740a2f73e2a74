// What an owner asks of the `staff` function. The schemas are here so that they load with the screen.
import {
  invitedSchema,
  staffListSchema,
  type Invited,
  type StaffList,
  type StaffRequest,
} from '@joinery/shared/staff/requests';
import type { Server } from '../../data/backend/server.ts';

/** Each of these actions answers with the list as it then is. */
export async function askStaff<Action extends 'list' | 'withdraw' | 'change' | 'remove'>(
  server: Server,
  action: Action,
  request: StaffRequest<Action>,
): Promise<StaffList> {
  return staffListSchema.parse(await server.staff(action, request));
}

export async function invite(server: Server, request: StaffRequest<'invite'>): Promise<Invited> {
  return invitedSchema.parse(await server.staff('invite', request));
}
