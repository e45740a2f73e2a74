import '@mantine/core/styles.layer.css';
import './global.css';
import { directionOf, i18n, languageOf } from '@joinery/shared/i18n/i18n';
import {
  adminPath,
  invitationPath,
  loginPath,
  newPasswordPath,
} from '@joinery/shared/routes/admin-paths';
import { I18nProvider } from '@lingui/react';
import { Center, DirectionContext, Loader, MantineProvider } from '@mantine/core';
import { noop } from 'es-toolkit';
import { useEffect, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { EditorSlotsContext, type EditorSlots } from '../editor/slots.ts';
import { guardAgainstDoubleTaps } from '../ui/double-tap-guard.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { QuestionSlot } from '../ui/question-slot.ts';
import { useLocation } from '../ui/router.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { AccountGate } from './account-gate.tsx';
import { CrashScreen } from './crash-screen.tsx';
import { Dashboard } from './dashboard.tsx';
import { theme, themeVariables } from './theme.ts';

/** The direction never changes while the page is open, so it needs none of Mantine's provider. */
const direction = { dir: directionOf(languageOf(i18n)), setDirection: noop, toggleDirection: noop };

/** A build has written these into the stylesheet. */
const variables = import.meta.env.DEV && { cssVariablesResolver: themeVariables };

const Spinner = (): ReactNode => (
  <Center h="100dvh">
    <Loader />
  </Center>
);
const LoginScreen = lazyPart<object>(
  async () => (await import('../features/auth/login-screen.tsx')).LoginScreen,
  Spinner,
);
const NewPasswordScreen = lazyPart<object>(
  async () => (await import('../features/auth/new-password-screen.tsx')).NewPasswordScreen,
  Spinner,
);
const InvitationScreen = lazyPart<object>(
  async () => (await import('../features/auth/invitation-screen.tsx')).InvitationScreen,
  Spinner,
);

const editorSlots: EditorSlots = {
  ArabicResult: lazyPart(
    async () => (await import('../features/preview/arabic-result.tsx')).ArabicResult,
  ),
  FormNotice: lazyPart(
    async () => (await import('../features/attention/form-notice.tsx')).FormNotice,
  ),
  FormPreview: lazyPart(
    async () => (await import('../features/preview/form-preview.tsx')).FormPreview,
  ),
  HistoryDialog: lazyPart(
    async () => (await import('../features/history/history-dialog.tsx')).HistoryDialog,
  ),
  PagePreview: lazyPart(
    async () => (await import('../features/preview/page-preview.tsx')).PagePreview,
  ),
};

function Screens(): ReactNode {
  const address = useLocation().pathname.replace(/\/+$/, '');
  if (address === loginPath) return <LoginScreen />;
  if (address === newPasswordPath) return <NewPasswordScreen />;
  if (address === invitationPath) return <InvitationScreen />;
  return (
    <AccountGate>
      <EditorSlotsContext value={editorSlots}>
        <Dashboard path={address.slice(adminPath.length + 1) || undefined} />
      </EditorSlotsContext>
    </AccountGate>
  );
}

export function App(): ReactNode {
  useEffect(guardAgainstDoubleTaps, []);
  return (
    <I18nProvider i18n={i18n}>
      <DirectionContext value={direction}>
        <MantineProvider theme={theme} {...variables} defaultColorScheme="auto">
          <ErrorBoundary FallbackComponent={CrashScreen}>
            <Screens />
            <QuestionSlot />
          </ErrorBoundary>
          <Toasts />
        </MantineProvider>
      </DirectionContext>
    </I18nProvider>
  );
}
