import {
  readColour,
  readCrNumber,
  readRadius,
  readVatNumber,
  readYear,
  type Reading,
} from '../text/typed-facts.ts';
import { positionText, readPosition } from '../text/typed-position.ts';
import { readBingCode, readGoogleCode } from '../text/verification-code.ts';
import type { TableName } from './content-types.ts';

export type FactReader = (typed: string) => Reading<string | number>;

function readPositionText(typed: string): Reading<string> {
  const { value, fault } = readPosition(typed);
  return value ? { value: positionText(value) } : { fault };
}

/** The columns that a form stores in one spelling, and that Content Review checks. */
export const factReaders: Partial<Record<TableName, Record<string, FactReader>>> = {
  contact_info: { map_position: readPositionText },
  site_settings: {
    accent_colour: readColour,
    founding_year: readYear,
    cr_number: readCrNumber,
    vat_number: readVatNumber,
    service_radius_km: readRadius,
    google_verification: readGoogleCode,
    bing_verification: readBingCode,
  },
};
