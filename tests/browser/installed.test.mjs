// What `cmake --install` gives, used after it has been moved. To try a package instead, PALESTRA_CHROOT names the system
// that it is in, and PALESTRA_PREFIX its place there. PALESTRA_SITE puts another build of the page in.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { darwinState, goUnlimited } from '../support/darwin_page.mjs';
import { configure, openNibbles, playToEnd } from '../support/nibbles_page.mjs';
import { launchBrowser, openPage } from '../support/page.mjs';
import { launch, launchFor, root, scratch } from '../support/programs.mjs';

const { PALESTRA_CHROOT: chroot, PALESTRA_PREFIX, PALESTRA_SITE } = process.env;

async function outputOf(file, args, options) {
  const { status, stdout, stderr } = await launch(file, args, options).ended;
  assert.equal(status, 0, `${file} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

async function installAndMove({ path }) {
  await outputOf('cmake', ['--install', join(root, 'build/native'), '--prefix', path('first')]);
  renameSync(path('first'), path('moved here'));
  if (PALESTRA_SITE) cpSync(PALESTRA_SITE, path('moved here/share/palestra/site'), { recursive: true });
  return path('moved here');
}

test('an installation', async (t) => {
  const folder = scratch(t);
  const prefix = PALESTRA_PREFIX ?? (await installAndMove(folder));
  const data = `${prefix}/share/palestra`;
  const outside = (path) => join(chroot ?? '/', path);
  const commandOf = (name, args) =>
    chroot ? ['chroot', [chroot, `${prefix}/bin/${name}`, ...args]] : [`${prefix}/bin/${name}`, args];
  const run = (name, ...args) => outputOf(...commandOf(name, args), { cwd: folder.folder });

  await t.test('gives one version everywhere', async () => {
    const version = await outputOf(join(root, 'run'), ['--version']);
    assert.match(version, /^palestra \d+\.\d+\.\d+\n$/);
    assert.equal(await run('palestra', '--version'), version);
    assert.equal(await run('palestra', 'league', 'run', '--version'), version);
    assert.equal(await run('palestra-bridge', '--version'), version.replace(' ', '-bridge '));
  });

  await t.test('holds the starters, the firmware, man pages and licences', () => {
    for (const name of [
      'js/bot.js',
      'ts/bot.ts',
      'cpp/bot.cpp',
      'python/bot.py',
      '../firmware/pads/pads.ino',
    ])
      assert.ok(existsSync(outside(`${data}/starters/${name}`)), name);
    const read = (path) => readFileSync(outside(`${prefix}/share/${path}`), 'utf8');
    assert.match(read('man/man1/palestra-league-run.1'), /palestra-league-run \\- Play.*shard/s);
    assert.match(read('man/man1/palestra-bridge.1'), /serial/);
    for (const place of ['doc/palestra', 'palestra/site'])
      assert.match(
        read(`${place}/licences.txt`),
        /Sam Lantinga.*Omar Cornut.*@codemirror\/view.*swagger-ui/s,
      );
  });

  await t.test('plays both bot games in the CLI', async () => {
    const { games } = JSON.parse(
      await run('palestra', 'nibbles', 'builtin:flood', 'builtin:random', '--json'),
    );
    assert.ok(games[0].losers.length > 0);
    const bots = ['hunter', 'searcher'].map((name) => `${data}/site/bots/${name}.txt`);
    const match = await run(
      'palestra',
      'darwin',
      'match',
      ...bots,
      '--max-cycles',
      100,
      '--seed',
      1,
      '--json',
    );
    assert.ok(JSON.parse(match).rounds.length >= 3);
  });

  await t.test('serves a page that plays all three games', async (t) => {
    const options = { env: { SDL_AUDIODRIVER: 'dummy' }, cwd: folder.folder };
    const bridge = launchFor(
      t,
      ...commandOf('palestra-bridge', ['--port', 0, '--music', `${data}/music`]),
      options,
    );
    const [url] = await bridge.printed(/http:\/\/localhost:\d+(?=\D)/);
    const browser = await launchBrowser();
    try {
      const nibbles = await openNibbles(
        t,
        browser,
        [{ url: 'builtin:flood' }, { url: 'builtin:random' }],
        url,
      );
      await configure(nibbles, { width: 6, height: 6, pace: 1 });
      assert.ok(await playToEnd(nibbles));
      await nibbles.raw.close();

      const darwin = await openPage(t, browser, `${url}/#darwin`);
      await darwin.click('darwin.start');
      await goUnlimited(darwin);
      await darwinState(darwin, ({ cycle }) => cycle > 50);
      await darwin.raw.close();

      const pads = await openPage(t, browser, `${url}/#pads`);
      await pads.until(({ state }) => state.rig.control);
      await pads.press('x');
      await pads.press(await pads.until(({ state }) => state.pads.phase === 'waiting' && state.pads.lights));
      await pads.until(({ state }) => state.pads.hits === 1);
    } finally {
      await browser.close();
    }
  });

  if (chroot) return;

  await t.test('completes commands, options and their choices', async () => {
    const script = `source "$0/share/bash-completion/completions/palestra"
      COMP_WORDS=("$0/bin/$1" "\${@:2}") COMP_CWORD=$(($# - 1))
      _palestra "$0/bin/$1"; echo "\${COMPREPLY[*]}"`;
    for (const [line, offers] of [
      ['palestra d', 'darwin dna'],
      ['palestra league sta', 'standings status'],
      ['palestra league run cup.jsonl --sh', '--shard'],
      ['palestra nibbles --rules ', 'classic lagash tron'],
      ['palestra nibbles --endpoints ', ''],
      ['palestra-bridge --allow', '--allow-host --allow-origin'],
    ]) {
      assert.equal(await outputOf('bash', ['-c', script, prefix, ...line.split(' ')]), `${offers}\n`, line);
    }
  });

  await t.test("keeps each of the first release's declarations", async () => {
    const options = ['-std=c++20', '-fsyntax-only', '-w', `-I${prefix}/include/palestra`, '-xc++'];
    await outputOf('c++', [...options, join(root, 'tests/stored/core-v1.inc')]);
  });

  await t.test('lets another project find the core', async () => {
    const build = folder.path('example');
    await outputOf('cmake', [
      '-S',
      `${data}/manual/examples/match`,
      '-B',
      build,
      '-GNinja',
      `-DCMAKE_PREFIX_PATH=${prefix}`,
    ]);
    await outputOf('cmake', ['--build', build]);
    const replay = folder.write('game.json', await outputOf(join(build, 'match'), []));
    assert.equal(JSON.parse(await run('palestra', 'replay', 'verify', replay, '--json')).ok, true);
  });
});
