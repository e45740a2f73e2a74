// Rows hold a picture's full address. Only its path, "bucket/key", is trusted: the picture is
// always fetched from our own Storage, so rows survive a move to another port or project.

const publicPrefix = '/storage/v1/object/public/';
const pathPattern = /\/storage\/v1\/object\/public\/([\w-]+\/[^\s"'<>?#\\]+)/g;

export function publicUrl(apiUrl: string, path: string): string {
  return apiUrl + publicPrefix + path;
}

/** Storage keys are printable ASCII. Asking for anything else can get a server error. */
function isPlausible(path: string): boolean {
  const decoded = path.replace(/%([\da-f]{2})/gi, (_escape, code: string) =>
    String.fromCodePoint(Number.parseInt(code, 16)),
  );
  return /^[ -$&-~]{1,1000}$/.test(decoded) && !/(^|\/)\.{0,2}(\/|$)/.test(decoded);
}

/** Every stored file that a value names, whether in a column, in JSON or inside HTML. */
export function storagePathsIn(value: unknown): string[] {
  const matches = (JSON.stringify(value) ?? '').matchAll(pathPattern);
  const paths = [...matches].flatMap(([, path]) => path ?? []);
  return [...new Set(paths)].filter(isPlausible);
}

export function storagePathOf(url: string): string | undefined {
  return storagePathsIn(url)[0];
}

export function splitStoragePath(path: string): { bucket: string; key: string } {
  const slash = path.indexOf('/');
  return { bucket: path.slice(0, slash), key: path.slice(slash + 1) };
}

export function isSamplePicture(path: string): boolean {
  return path.includes('/sample/');
}
