import '@mantine/core/styles.layer.css';
import './global.css';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { I18nProvider } from '@lingui/react';
import { Center, Loader, MantineProvider } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter, Navigate, Route, Routes } from 'react-router-dom';
import { EditorSlotsContext, type EditorSlots } from '../editor/slots.ts';
import { guardAgainstDoubleTaps } from '../ui/double-tap-guard.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { QuestionSlot } from '../ui/question-slot.ts';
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
  return (
    <Routes>
      <Route path={adminPath}>
        <Route path="login" element={<LoginScreen />} />
        <Route path="new-password" element={<NewPasswordScreen />} />
        <Route
          path=":section?"
          element={
            <AccountGate>
              <EditorSlotsContext value={editorSlots}>
                <Dashboard />
              </EditorSlotsContext>
            </AccountGate>
          }
        />
        <Route path="*" element={<Navigate to={adminPath} replace />} />
      </Route>
    </Routes>
  );
}

export function App(): ReactNode {
  useEffect(guardAgainstDoubleTaps, []);
  return (
    <I18nProvider i18n={i18n}>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={themeVariables}
        defaultColorScheme="auto"
      >
        <ErrorBoundary FallbackComponent={CrashScreen}>
          <BrowserRouter useTransitions={false}>
            <Screens />
          </BrowserRouter>
          <QuestionSlot />
        </ErrorBoundary>
        <Toasts />
      </MantineProvider>
    </I18nProvider>
  );
}
