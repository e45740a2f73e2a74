import { contactInfo } from '@joinery/shared/content/types/contact-info';
import { mapPageOf } from '@joinery/shared/html/map';
import { i18n } from '@joinery/shared/i18n/i18n';
import { isNearBahrain, positionText, readPosition } from '@joinery/shared/text/typed-position';
import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCurrentLocation } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { wordsFor, type Field } from '../../editor/fields/field.ts';
import { AddressInput } from '../../editor/fields/text.tsx';
import { useTextInput } from '../../editor/fields/use-text-input.ts';

const column = 'map_position';
/** With no signal, a satellite fix can take this long. */
const locatingTime = 30_000;

/** Asks the device where it is. Its note stands only while the field holds the value it is about. */
function useLocating(
  value: string,
  onFound: (position: string) => void,
): { locate: () => void; isLocating: boolean; note: string | undefined } {
  const [isLocating, setIsLocating] = useState(false);
  const [outcome, setOutcome] = useState<{ about: string; note: string }>();

  function finish(about: string, note: string): void {
    setIsLocating(false);
    setOutcome({ about, note });
  }
  function found({ coords }: GeolocationPosition): void {
    const position = `${coords.latitude.toFixed(6)}, ${coords.longitude.toFixed(6)}`;
    onFound(position);
    const metres = Math.ceil(coords.accuracy);
    finish(position, i18n.t('This is right to within about {metres, number} m.', { metres }));
  }
  function failed({ code, PERMISSION_DENIED }: GeolocationPositionError): void {
    finish(
      value,
      code === PERMISSION_DENIED
        ? i18n.t(
            'This app may not see where you are. Allow location in the device’s settings, or paste the position.',
          )
        : i18n.t(
            'The device could not tell where it is. Try again outdoors, or paste the position.',
          ),
    );
  }
  function locate(): void {
    setIsLocating(true);
    const options = { enableHighAccuracy: true, timeout: locatingTime };
    navigator.geolocation.getCurrentPosition(found, failed, options);
  }
  return { locate, isLocating, note: outcome?.about === value ? outcome.note : undefined };
}

function PositionInput(): ReactNode {
  const { value, error, onChange } = useTextInput(column);
  const { locate, isLocating, note } = useLocating(value, onChange);
  const hasEmbed = Boolean(useWatch({ name: 'map_url' }));
  const { value: position, swapped, fault } = readPosition(value);
  const text = position && positionText(position);
  const notes = [
    // A link is pasted whole, so it need not wait for Save to be told that it is no use.
    !error && (swapped || value.includes('/')) && fault,
    text && value.includes('/') && i18n.t('The link gives {position}.', { position: text }),
    note,
    position && !isNearBahrain(position) && i18n.t('This is far from Bahrain. Is it right?'),
    position && hasEmbed && i18n.t('The contact page shows your embedded map until you remove it.'),
  ];
  return (
    <Stack gap="xs">
      <AddressInput name={column} {...wordsFor(contactInfo.fields[column])} />
      <Text size="sm" aria-live="polite">
        {notes.filter(Boolean).join(' ')}
      </Text>
      <Group gap="xs">
        {swapped && (
          <Button variant="default" onClick={() => onChange(positionText(swapped))}>
            {i18n.t('Swap the numbers')}
          </Button>
        )}
        <Button
          variant="default"
          leftSection={<IconCurrentLocation size={20} aria-hidden />}
          disabled={isLocating}
          onClick={locate}
        >
          {isLocating ? i18n.t('Finding where you are...') : i18n.t('Use where I am now')}
        </Button>
        {text && (
          <Button
            component="a"
            variant="default"
            href={mapPageOf(text)}
            target="_blank"
            rel="noreferrer"
          >
            {i18n.t('Check it in Google Maps')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

export const mapPosition: Field = { columns: [column], Input: PositionInput };
