import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import './global.css';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { MantineProvider } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { createBrowserRouter, Navigate, RouterProvider } from 'react-router-dom';
import { LoginScreen } from '../auth/login-screen.tsx';
import { NewPasswordScreen } from '../auth/new-password-screen.tsx';
import { AccountGate } from './account-gate.tsx';
import { CrashScreen } from './crash-screen.tsx';
import { Dashboard } from './dashboard.tsx';
import { theme, themeVariables } from './theme.ts';

const router = createBrowserRouter([
  {
    path: adminPath,
    ErrorBoundary: CrashScreen,
    children: [
      { path: 'login', Component: LoginScreen },
      { path: 'new-password', Component: NewPasswordScreen },
      {
        path: ':section?',
        element: (
          <AccountGate>
            <Dashboard />
          </AccountGate>
        ),
      },
      { path: '*', element: <Navigate to={adminPath} replace /> },
    ],
  },
]);

export function App(): ReactNode {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
      <Notifications limit={3} autoClose={4000} position="bottom-right" />
      <ModalsProvider>
        <RouterProvider router={router} />
      </ModalsProvider>
    </MantineProvider>
  );
}
