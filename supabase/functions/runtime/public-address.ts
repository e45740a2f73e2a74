/** Loopback, the private IPv4 ranges, and names that only a local network resolves. */
const localHost =
  /^(\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[\w-]+|.+\.(localhost|local))$/;

export function isPublicAddress(url: string): boolean {
  return !localHost.test(new URL(url).hostname);
}
