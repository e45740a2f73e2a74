import { v7 as newId } from 'uuid';

/** The last owner cannot be demoted, so another is added for as long as this account is not one. */
export async function setRole(service, userId, role) {
  @BODY@
}
