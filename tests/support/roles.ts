import { v7 as newId } from 'uuid';

const email = 'spare-owner@example.com';

async function spareAccount({ auth: { admin } }) {
  const known = (await admin.listUsers()).data.users.find((user) => user.email === email);
  return known ?? (await admin.createUser({ email, password: newId() })).data.user;
}

/** The last owner cannot be demoted, so there is another for as long as this account is not one. */
export async function setRole(service, userId, role) {
  const admins = () => service.from('admins');
  const { id: spare } = await spareAccount(service);
  await admins().upsert({ user_id: spare }, { ignoreDuplicates: true }).throwOnError();
  await admins().update({ role }).eq('user_id', userId).throwOnError();
  if (role === 'owner') await admins().delete().eq('user_id', spare).throwOnError();
}
