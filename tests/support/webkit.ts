// Real WebKit, which is Safari's engine, from Debian's `webkit2gtk-driver`. It speaks WebDriver, not
// Playwright's protocol, needs a display, and has no switch for going offline.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { request as forward } from 'node:http';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { listen } from '../../scripts/listen.ts';
import { onPath } from './chromium.ts';
import { temporaryFolder } from './stack.ts';

const [driverProgram, displayProgram] = [onPath('WebKitWebDriver'), onPath('Xvfb')];
const [binary] = globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser');

export const hasWebKit = Boolean(driverProgram && displayProgram && binary);

/** A proxy to this machine alone, which drops every request while `isCut` is set. */
async function openSignal(owner) {
  const proxy = owner.use(await listen('127.0.0.1', 0, 'PORT'));
  const signal = { address: new URL(proxy.url).host, isCut: false };
  proxy.answerWith((request, response) => {
    const { url, method, headers } = request;
    if (signal.isCut || !url.startsWith('http://127.0.0.1:')) return request.socket.destroy();
    const onward = forward(url, { method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward).on('error', () => request.socket.destroy());
  });
  return signal;
}

async function openDisplay(owner) {
  const display = spawn(displayProgram, ['-displayfd', '1', '-screen', '0', '1180x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  owner.defer(() => display.kill());
  const [number] = await once(display.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** Its page cache is on, as Safari's is. */
export async function openWebKit() {
  await using owner = new AsyncDisposableStack();
  const [signal, display] = [await openSignal(owner), await openDisplay(owner)];
  const service = new DriverService.Builder(driverProgram)
    .setHostname('127.0.0.1')
    .setEnvironment({
      PATH: process.env.PATH,
      HOME: owner.use(temporaryFolder()).path,
      DISPLAY: display,
      NO_AT_BRIDGE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    })
    .build();
  owner.defer(() => service.kill());

  const browser = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({
      browserName: 'MiniBrowser',
      proxy: { proxyType: 'manual', httpProxy: signal.address },
      'webkitgtk:browserOptions': { binary, args: ['--automation'] },
    })
    .build();
  owner.defer(() => browser.quit());
  return Object.assign(owner.move(), { browser, signal, display });
}
