import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './global.css';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { I18nProvider } from '@lingui/react';
import { Center, Loader, MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import { Suspense, useEffect, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { BrowserRouter, Navigate, Route, Routes } from 'react-router-dom';
import { EditorSlotsContext, type EditorSlots } from '../editor/slots.ts';
import { guardAgainstDoubleTaps } from '../ui/double-tap-guard.ts';
import { lazyPart } from '../ui/lazy-part.ts';
import { AccountGate } from './account-gate.tsx';
import { CrashScreen } from './crash-screen.tsx';
import { Dashboard } from './dashboard.tsx';
import { theme, themeVariables } from './theme.ts';

const LoginScreen = lazyPart<object>(
  async () => (await import('../features/auth/login-screen.tsx')).LoginScreen,
);
const NewPasswordScreen = lazyPart<object>(
  async () => (await import('../features/auth/new-password-screen.tsx')).NewPasswordScreen,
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
        <Notifications limit={3} autoClose={4000} position="top-left" />
        <ModalsProvider>
          <ErrorBoundary FallbackComponent={CrashScreen}>
            <BrowserRouter useTransitions={false}>
              <Suspense
                fallback={
                  <Center h="100dvh">
                    <Loader />
                  </Center>
                }
              >
                <Screens />
              </Suspense>
            </BrowserRouter>
          </ErrorBoundary>
        </ModalsProvider>
      </MantineProvider>
    </I18nProvider>
  );
}
