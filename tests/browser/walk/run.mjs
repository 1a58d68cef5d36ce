// Takes a picture of every screen, in each language and on each display, and names what did not fit and what axe-core finds.
// Usage: node tests/browser/walk/run.mjs [PATTERN], where PATTERN picks among names such as "es-1024x640@1.5/darwin".
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { seriousFaults, unfitForFingers } from '../../support/accessibility.mjs';
import { launchBrowser, openPage, phone, sidewaysPhone } from '../../support/page.mjs';
import { root } from '../../support/programs.mjs';
import { tours } from './tours.mjs';

const wanted = new RegExp(process.argv[2] ?? '');
const screens = [
  phone,
  sidewaysPhone,
  { ...phone, viewport: { width: 768, height: 1024 } },
  { viewport: { width: 1024, height: 640 }, input: 'mouse' },
  { viewport: { width: 1920, height: 1080 }, input: 'mouse' },
];
const displays = ['en', 'es'].flatMap((locale) =>
  screens.flatMap((screen) =>
    [1, 1.5, 2].map((deviceScaleFactor) => ({ ...screen, locale, deviceScaleFactor })),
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
    const stem = join(folder, `${String(++count).padStart(2, '0')}-${name}`);
    await page.raw.screenshot({ path: `${stem}.png` });
    const faults = [
      ...(await seriousFaults(page.raw)),
      ...(display.hasTouch ? await unfitForFingers(page) : []),
    ];
    for (const fault of faults) t.diagnostic(`${name}: ${fault}`);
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
