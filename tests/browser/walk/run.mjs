// Takes a picture of every screen, in each language and on each display, and names the texts that did not fit.
// Usage: node tests/browser/walk/run.mjs [PATTERN], where PATTERN picks among names such as "es-1024x640@1.5/darwin".
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { launchBrowser, openPage } from '../../support/page.mjs';
import { root } from '../../support/programs.mjs';
import { tours } from './tours.mjs';

const wanted = new RegExp(process.argv[2] ?? '');
const viewports = [
  { width: 1024, height: 640 },
  { width: 1920, height: 1080 },
];
const displays = ['en', 'es'].flatMap((locale) =>
  viewports.flatMap((viewport) =>
    [1, 1.5, 2].map((deviceScaleFactor) => ({ locale, viewport, deviceScaleFactor })),
  ),
);

const browser = await launchBrowser();
after(() => browser.close());

async function walk(t, tour, display, folder) {
  let page;
  let count = 0;
  const open = async (url) => {
    await page?.raw.close();
    return (page = await openPage(t, browser, url, display));
  };
  const look = async (name) => {
    const { clipped } = await page.frame();
    await page.raw.screenshot({ path: join(folder, `${String(++count).padStart(2, '0')}-${name}.png`) });
    for (const text of new Set(clipped)) t.diagnostic(`${name}: cut short: ${text}`);
  };
  rmSync(folder, { recursive: true, force: true });
  await tour({ t, open, look });
}

for (const display of displays) {
  for (const [title, tour] of Object.entries(tours)) {
    const { locale, viewport, deviceScaleFactor } = display;
    const name = `${locale}-${viewport.width}x${viewport.height}@${deviceScaleFactor}/${title}`;
    if (wanted.test(name)) test(name, (t) => walk(t, tour, display, join(root, 'build/walk', name)));
  }
}
