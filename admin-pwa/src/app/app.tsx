import '@mantine/core/styles.layer.css';
import './global.css';
import { directionOf, i18n, languageOf } from '@joinery/shared/i18n/i18n';
import { adminPath, loginPath, newPasswordPath } from '@joinery/shared/routes/admin-paths';
import { I18nProvider } from '@lingui/react';
import { Center, DirectionProvider, Loader, MantineProvider } from '@mantine/core';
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

const editorSlots: EditorSlots = {
  FormNotice: lazyPart(
    async () => (await import('../features/attention/form-notice.tsx')).FormNotice,
  ),
  FormPreview: lazyPart(
    async () => (await import('../features/preview/form-preview.tsx')).FormPreview,
  ),
  HistoryDialog: lazyPart(
    async () => (await import('../features/history/history-dialog.tsx')).HistoryDialog,
  ),
};

function Screens(): ReactNode {
  const address = useLocation().pathname.replace(/\/+$/, '');
  if (address === loginPath) return <LoginScreen />;
  if (address === newPasswordPath) return <NewPasswordScreen />;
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
      <DirectionProvider initialDirection={directionOf(languageOf(i18n))} detectDirection={false}>
        <MantineProvider
          theme={theme}
          cssVariablesResolver={themeVariables}
          defaultColorScheme="auto"
        >
          <ErrorBoundary FallbackComponent={CrashScreen}>
            <Screens />
            <QuestionSlot />
          </ErrorBoundary>
          <Toasts />
        </MantineProvider>
      </DirectionProvider>
    </I18nProvider>
  );
}
