/** 192 random bits, in hexadecimal. WhatsApp would take an `_` or a `-` in a link for formatting. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
