import { i18n } from '@joinery/shared/i18n/i18n';
import { createTheme, type CSSVariablesResolver, type MantineThemeOverride } from '@mantine/core';

/** The smallest size of a touch target, in pixels. The owner often has dusty hands. */
const touchTarget = 44;

const largeInput = { defaultProps: { size: 'md' } };
const dialog = {
  defaultProps: {
    // `global.css` locks scrolling instead. Mantine's way restyles every element on open and on
    // close.
    lockScroll: false,
    closeButtonProps: { size: touchTarget, 'aria-label': i18n.t('Close') },
    // Mantine's <header> would be read out as a second page banner.
    attributes: { header: { role: 'none' } },
  },
  styles: { title: { fontSize: 'var(--mantine-font-size-xl)', fontWeight: 700 } },
};

export const theme: MantineThemeOverride = createTheme({
  primaryColor: 'timber',
  primaryShade: 7,
  defaultRadius: 'md',
  respectReducedMotion: true,
  colors: {
    // prettier-ignore
    timber: [
      '#fdf4ec', '#f5e5d6', '#ecc9a8', '#e3ab76', '#db914d',
      '#d68033', '#b9651f', '#9a4f1c', '#834317', '#6b3611',
    ],
  },
  components: {
    ActionIcon: { defaultProps: { size: touchTarget, variant: 'default' } },
    Button: { defaultProps: { size: 'md', h: touchTarget } },
    Drawer: dialog,
    Modal: dialog,
    Input: {
      vars: () => ({
        wrapper: { '--input-height': `${touchTarget}px`, '--input-text-align': 'start' },
      }),
    },
    InputWrapper: largeInput,
    NativeSelect: largeInput,
    Switch: {
      defaultProps: { size: 'md' },
      styles: { body: { minHeight: touchTarget, alignItems: 'center' } },
    },
    Textarea: largeInput,
    TextInput: largeInput,
    Notification: {
      defaultProps: { closeButtonProps: { size: touchTarget, 'aria-label': i18n.t('Dismiss') } },
    },
  },
});

/** Mantine's own dimmed and error colours fall short of WCAG contrast. */
export const themeVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--surface-page': '#f8f5f0',
    '--surface-sunken': '#efeae2',
    '--surface-marked': '#fbdf9d',
    '--surface-current': '#f5e5d6',
    '--text-current': '#6b3611',
    '--search-link': '#1a3fa8',
    '--mantine-color-dimmed': '#625a51',
    '--mantine-color-placeholder': '#756d64',
    '--mantine-color-error': '#b3261e',
  },
  dark: {
    '--surface-page': '#1b1a19',
    '--surface-sunken': '#161514',
    '--surface-marked': '#5e4611',
    '--surface-current': '#43301f',
    '--text-current': '#f5e5d6',
    '--search-link': '#9db9ff',
    '--mantine-color-dimmed': '#b0a9a0',
    '--mantine-color-placeholder': '#9d968d',
    '--mantine-color-error': '#ff9c94',
  },
});
