import { startLanguage } from './ui/language.ts';

// `check-browser.js` removes this in a browser that is too old, whose storage is then left alone.
const root = document.querySelector('#app');
// Many modules make their labels as they load, so the app is not imported until its language is set.
if (root) void startLanguage().then(async () => (await import('./app/start.tsx')).start(root));
