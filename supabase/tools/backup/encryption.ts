// A backup that leaves the machine is encrypted in the age format (https://age-encryption.org), so
// that the `age` program can open it too.
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Decrypter, Encrypter } from 'age-encryption';

export type Encrypt = (plain: ReadableStream<Uint8Array>) => Promise<ReadableStream<Uint8Array>>;

const firstLine = 'age-encryption.org/v1\n';
const leastLength = 20;
const leastDifferent = 10;

/** The file may be sound, but the passphrase does not open it. The message follows its name. */
export class Locked extends Error {}

/** Refuses a weak passphrase at once, before there is anything to encrypt. */
export function encryptWith(passphrase: string): Encrypt {
  const characters = Array.from(passphrase);
  if (characters.length < leastLength || new Set(characters).size < leastDifferent)
    throw new Error(
      `BACKUP_PASSPHRASE must have at least ${leastLength} characters, ${leastDifferent} of them different. Use six random words.`,
    );
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  return (plain) => encrypter.encrypt(plain);
}

/** Reads a file, and decrypts it on the way if its content shows that it is encrypted. */
export async function readPlain(file: string, passphrase: string | undefined): Promise<Readable> {
  const start = await text(createReadStream(file, { end: firstLine.length - 1 }));
  if (start !== firstLine) return createReadStream(file);
  if (passphrase === undefined)
    throw new Locked('is encrypted. Set BACKUP_PASSPHRASE to its passphrase, in .env');

  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  const source = createReadStream(file);
  const damage = new Error('it was cut short or altered, so download it again');
  const plain = await decrypter
    .decrypt(ReadableStream.from<Uint8Array>(source))
    .catch((error: unknown) => {
      source.destroy();
      // The library has no class or code for this error.
      throw String(error).includes('no identity matched')
        ? new Locked('was encrypted with another passphrase than BACKUP_PASSPHRASE')
        : damage;
    });
  async function* checked(): AsyncGenerator<Uint8Array> {
    try {
      yield* plain;
    } catch {
      throw damage;
    }
  }
  return Readable.from(checked());
}
