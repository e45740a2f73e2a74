// The site frames nothing from other sites but its map, so an embedded video becomes a link to it.

/** A frame as a tag, or as the text that pasting its code leaves. The lengths keep a search quick. */
const frame =
  /<iframe\b[^<>]{0,2000}>(?:[^<]{0,500}<\/iframe>)?|&lt;iframe\b(?:(?!&lt;|<\/p>)[^]){0,2000}?(?:&lt;\/iframe(?:&gt;|>)|&gt;(?!\s*&lt;\/iframe))/gi;
/** Any other tag is passed over whole, since a page may keep a player's code in an attribute. */
const otherTag = /<(?!iframe)[a-z][^<>"]*(?:"[^"]*"[^<>"]*)*>/;
const frameOrOtherTag = new RegExp(`(${otherTag.source})|${frame.source}`, 'gi');
const youTube =
  /\/\/(?:(?:www\.|m\.)?youtube(?:-nocookie)?\.com\/(?:embed|live|shorts|v|watch)|youtu\.be)\/?([\w-]*)(\?[^\s"'<>]*)?/i;
const vimeo = /\/\/player\.vimeo\.com\/video\/(\d+)(\?[^\s"'<>]*)?/i;

function option(query: string, name: string): string | undefined {
  return new RegExp(`[?&;]${name}=([\\w-]+)`).exec(query)?.[1];
}

/** The address of the video's own page, escaped for markup. */
function videoPage(code: string): string | undefined {
  const [, path, query = ''] = youTube.exec(code) ?? [];
  const [list, channel, start] = ['list', 'channel', 'start'].map((name) => option(query, name));
  const id = path === 'videoseries' ? undefined : path || option(query, 'v');
  if (channel && id === 'live_stream') return `https://www.youtube.com/channel/${channel}/live`;
  if (list && !id) return `https://www.youtube.com/playlist?list=${list}`;
  if (id) return `https://www.youtube.com/watch?v=${id}${start ? `&amp;t=${start}` : ''}`;

  const [, number, options = ''] = vimeo.exec(code) ?? [];
  // An unlisted video opens only with its key.
  const key = option(options, 'h');
  return number && `https://vimeo.com/${number}${key ? `/${key}` : ''}`;
}

/** Replaces each YouTube or Vimeo frame with a link, on a line of its own if it touches another. */
export function withVideoLinks(markup: string): string {
  return markup.replace(frameOrOtherTag, (code: string, other: unknown, start: number) => {
    const page = other ? undefined : videoPage(code);
    if (!page) return code;
    const before = markup.slice(Math.max(0, start - 16), start);
    const gap = /\/iframe(>|&gt;) *$/i.test(before) ? '<br>' : /[^\s>]$/.test(before) ? ' ' : '';
    const after = /[\p{L}\p{N}]/u.test(markup.charAt(start + code.length)) ? ' ' : '';
    return `${gap}<a href="${page}">${page}</a>${after}`;
  });
}
