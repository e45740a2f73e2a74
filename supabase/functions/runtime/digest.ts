import { sha256 } from '@joinery/shared/text/hexadecimal';

/** SHA-256, in hexadecimal. */
export async function digest(...parts: (string | Blob)[]): Promise<string> {
  return sha256(await new Blob(parts).arrayBuffer());
}
