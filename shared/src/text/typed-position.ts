// Reads a place on the map from coordinates or from a map's link, with no network.
import { i18n } from '../i18n/i18n.ts';
import type { Reading } from './typed-facts.ts';
import { plainFigures, withoutHidden } from './typed-text.ts';

export interface Position {
  latitude: number;
  longitude: number;
}

/** `swapped` is the position that was probably meant. */
export type PositionReading = Reading<Position> & { swapped?: Position };

const figure = String.raw`\d+(?:\.\d+)?`;
const angle = String.raw`([+-]?${figure})(?: ?°(?: ?(${figure}) ?'(?: ?(${figure})(?: ?")?)?)?)?`;
/** The compass letters come either after both angles or before both. */
const pairs = [
  new RegExp(`^()${angle}(?: ?([NSEW])[,; ]*|[,; ]+)()${angle} ?([NSEW])?$`),
  new RegExp(`^([NSEW]) ?${angle}()[,; ]*([NSEW]) ?${angle}()$`),
];

function inPlainSigns(typed: string): string {
  const text = plainFigures(typed.replace(/[º˚]/g, '°'))
    .toUpperCase()
    .replace(/[′’‘]/g, "'")
    .replace(/''|[“”]/g, '"')
    .replace(/[−–]/g, '-')
    .replaceAll('٫', '.')
    .replaceAll('،', ',')
    .replace(/شمال\p{L}?\p{M}?/gu, 'N')
    .replace(/شرق\p{L}?\p{M}?/gu, 'E')
    .replace(/\b(LAT(ITUDE)?|LNG|LON(G|GITUDE)?)\b[:=]?|[()]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  // Two commas between digits, with no point anywhere, are decimal commas: "26,13 50,6".
  const hasDecimalCommas = !text.includes('.') && text.match(/\d,(?=\d)/g)?.length === 2;
  return hasDecimalCommas ? text.replace(/(?<=\d),(?=\d)/g, '.') : text;
}

function angleOf([before, degrees = '', minutes = '0', seconds = '0', after]: string[]): {
  degrees: number;
  side: string;
} {
  const side = before || after || '';
  const size = Math.abs(Number(degrees)) + Number(minutes) / 60 + Number(seconds) / 3600;
  const sign = degrees.startsWith('-') || side === 'S' || side === 'W' ? -1 : 1;
  const isPossible = Number(minutes) < 60 && Number(seconds) < 60;
  // Six decimal places are about 10 cm.
  return { degrees: isPossible ? Number((sign * size).toFixed(6)) : Infinity, side };
}

function pairIn(typed: string): Position | undefined {
  const text = inPlainSigns(typed);
  const match = pairs.map((pair) => pair.exec(text)).find(Boolean);
  if (!match) return undefined;
  const [first, second] = [angleOf(match.slice(1, 6)), angleOf(match.slice(6))];
  const [north, east] = /[EW]/.test(first.side) ? [second, first] : [first, second];
  if (/[EW]/.test(north.side) || /[NS]/.test(east.side)) return undefined;
  return { latitude: north.degrees, longitude: east.degrees };
}

const signed = `-?${figure}`;
/** A pin comes before the middle of the view, which may be streets away from it. */
const inLinks = [
  `.*!3d(?<north>${signed})!4d(?<east>${signed})`,
  `[?&]mlat=(?<north>${signed})&mlon=(?<east>${signed})`,
  `[?&](?:q|query|destination|daddr|marker|coordinate)=(?:loc:)?(?<pair>[^&#]+)`,
  `/(?:place|search)/(?<pair>[^/?]+)`,
  `/dir/[^/]*/(?<pair>[^/?]+)`,
  `[?&](?:ll|center)=(?<pair>[^&#]+)`,
  `^(?!.*/dir/).*/@(?<north>${signed}),(?<east>${signed})`,
  `/embed.*!2d(?<east>${signed})!3d(?<north>${signed})`,
  `#map=${figure}/(?<north>${signed})/(?<east>${signed})`,
  `^geo:(?<north>${signed}),(?<east>${signed})`,
].map((pattern) => new RegExp(pattern));

function positionInLink(link: string): Position | undefined {
  const decoded = new URLSearchParams(`link=${link.replace(/&(amp;)?/g, '%26')}`).get('link') ?? '';
  return inLinks
    .map((pattern) => pattern.exec(decoded)?.groups)
    .map((found) => found && pairIn(found['pair'] ?? `${found['north']}, ${found['east']}`))
    .find(Boolean);
}

/** Bahrain, and the Saudi coast at the other end of the causeway. */
export function isNearBahrain({ latitude, longitude }: Position): boolean {
  return Math.abs(latitude - 26) < 1 && Math.abs(longitude - 50.5) < 1;
}

export function positionText({ latitude, longitude }: Position): string {
  return `${latitude}, ${longitude}`;
}

function checked(position: Position): PositionReading {
  const { latitude, longitude } = position;
  const swapped = { latitude: longitude, longitude: latitude };
  if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180)
    return {
      fault: i18n.t(
        'There is no such place. Latitude goes up to 90, longitude to 180, and minutes and seconds to 59.',
      ),
    };
  if (Number.isInteger(latitude) && Number.isInteger(longitude))
    return { fault: i18n.t('Whole degrees are too rough. Give decimals, as in 26.1301, 50.6002.') };
  if (!isNearBahrain(swapped)) return { value: position };
  return {
    swapped,
    fault: i18n.t('Are these the wrong way round? In Bahrain the first number is about 26.'),
  };
}

export function readPosition(typed: string): PositionReading {
  const text = withoutHidden(typed);
  const [link] =
    /(https?:\/\/|geo:|(www|maps)\.|\b(goo\.gl|[a-z]+\.(com|org))\/)\S+/i.exec(text) ?? [];
  const position = link === undefined ? pairIn(text) : positionInLink(link);
  if (position) return checked(position);
  return {
    fault:
      link === undefined
        ? i18n.t('Type two numbers such as 26.1301, 50.6002, or paste a link from a map')
        : i18n.t(
            'This link does not hold the position. Open it, press and hold your building on the map, and copy the two numbers that appear.',
          ),
  };
}
