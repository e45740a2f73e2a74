function hexadecimal(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The secret in a link: 192 random bits. WhatsApp would take an `_` or a `-` for formatting. */
export function newToken(): string {
  return hexadecimal(crypto.getRandomValues(new Uint8Array(24)));
}

export async function sha256(bytes: ArrayBuffer | Uint8Array<ArrayBuffer>): Promise<string> {
  return hexadecimal(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}
