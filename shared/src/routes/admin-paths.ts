export const adminPath = '/admin';
export const loginPath = `${adminPath}/login`;
export const newPasswordPath = `${adminPath}/new-password`;
/** An invitation's link has its token after the `#`, which keeps it out of logs and referrers. */
export const invitationPath = `${adminPath}/invitation`;
/** The preview from which the sample content is removed. */
export const samplePath = `${adminPath}/today?sample`;

/**
 * The admin's scripts and icons. They are not under `/admin/`, where one rewrite rule answers every
 * address with the app's page, but they do start with `/admin`, the service worker's scope.
 */
export const adminFilesPath = '/admin-app/';
export const serviceWorkerPath = `${adminFilesPath}service-worker.js`;

/** Bundles hold no settings. The publisher replaces these two placeholders in the built admin. */
export const settingsMark = '__BACKEND_SETTINGS__';
export const pageRevisionMark = '__ADMIN_PAGE_REVISION__';
