import { siteSettings } from '@joinery/shared/content/types/site-settings';
import { i18n } from '@joinery/shared/i18n/i18n';
import { accentOf, defaultAccent } from '@joinery/shared/site/company/accent';
import { readColour } from '@joinery/shared/text/typed-facts';
import { Box, ColorSwatch, Stack, Text, TextInput } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { wordsFor, type Field } from '../../editor/fields/field.ts';
import { useTextInput } from '../../editor/fields/use-text-input.ts';
import classes from './company.module.css';

const column = 'accent_colour';

/** Each is dark enough to be used as it is. The default is stored as no colour. */
const swatches = [
  { name: i18n.t('Timber, the standard colour'), colour: '' },
  { name: i18n.t('Mahogany'), colour: '#8c2f2b' },
  { name: i18n.t('Olive'), colour: '#5c6420' },
  { name: i18n.t('Palm green'), colour: '#23644a' },
  { name: i18n.t('Gulf blue'), colour: '#1c5d85' },
  { name: i18n.t('Slate'), colour: '#46505c' },
];

/** The colour as the website will use it, with a note if that is not as it was chosen. */
function Sample({ chosen }: { chosen: string }): ReactNode {
  const { main, light } = accentOf(chosen) ?? defaultAccent;
  return (
    <>
      <div className={classes.sample} aria-hidden>
        <div>
          <Box bg={main} c="white" px="sm" py={6}>
            {i18n.t('Get a Quote')}
          </Box>
          <Box c={main}>{i18n.t('A link')}</Box>
        </div>
        <div>
          <Box c={light}>{i18n.t('On dark')}</Box>
        </div>
      </div>
      <Text size="sm" aria-live="polite">
        {main !== chosen &&
          i18n.t(
            'This colour is too light to read, so the website darkens it to {main} for buttons and links.',
            { main },
          )}
      </Text>
    </>
  );
}

function AccentInput(): ReactNode {
  const input = useTextInput(column);
  const chosen = readColour(input.value.trim() || defaultAccent.main).value;
  return (
    <Stack gap="xs">
      <TextInput
        {...wordsFor(siteSettings.fields[column])}
        {...input}
        dir="ltr"
        placeholder={defaultAccent.main}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
      />
      <div className={classes.swatches}>
        {swatches.map(({ name, colour }) => {
          const shown = colour || defaultAccent.main;
          return (
            <ColorSwatch
              key={name}
              component="button"
              type="button"
              size={44}
              color={shown}
              c="white"
              title={name}
              aria-label={name}
              aria-pressed={shown === chosen}
              onClick={() => input.onChange(colour)}
            >
              {shown === chosen && <IconCheck aria-hidden />}
            </ColorSwatch>
          );
        })}
        <label className={classes.anyColour}>
          <input
            type="color"
            className={classes.picker}
            value={chosen ?? defaultAccent.main}
            onChange={input.onChange}
          />
          {i18n.t('Any other colour')}
        </label>
      </div>
      {chosen && <Sample chosen={chosen} />}
    </Stack>
  );
}

export const accentColour: Field = { columns: [column], Input: AccentInput };
