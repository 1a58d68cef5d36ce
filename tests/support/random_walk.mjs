// A seeded walk over a screen's controls, with keys, dropped files, reloads and a second tab.
import assert from 'node:assert/strict';

import { openPage, Page, pageOnDisk } from './page.mjs';
import { scratch, until } from './programs.mjs';
import { readStorage } from './storage_page.mjs';

const typed = [
  '0',
  '1',
  '2',
  '7',
  '12',
  '-1',
  '99999999999',
  '',
  ' ',
  'Ñandú 🐍',
  '<b>%s##{x',
  'builtin:flood',
];
const keys = [...'prenfsqzc,.+-0?', 'Escape', 'Enter', 'Tab', 'ArrowLeft', 'ArrowUp', 'Control+z'];
const dna = [
  'cond start 9 .up store stop',
  'cond .eye5 0 > start 1 .shot store',
  'start 40000 .up store',
  '',
];

/** These would leave the screen, or look for a bridge that the walk did not start. */
const avoided = /^screen\/|bridge-status|pads\.(address|connect|serial)|relay|api/;
/** Only these may take away what is stored. */
const removing = /delete|remove|clear|undo|reset|Control\+z/;

/** Gives a function that picks from a list. */
function picker(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

const recordsOf = (storage, database, store) =>
  storage[database]?.stores[store]?.records.map(({ value }) => value) ?? [];
const parsed = (storage, name) => JSON.parse(storage[name] ?? '{}');

/** How many of each thing that a person has made. */
function countsOf(storage) {
  const { classic = [], arcade = [] } = parsed(storage, 'palestra-pads-top-ten');
  const rosters = Object.keys(storage).filter((name) => name.endsWith('-players'));
  return {
    bots: recordsOf(storage, 'palestra-darwin-bots', 'bots').length,
    worlds: recordsOf(storage, 'palestra-darwin-worlds', 'summaries').length,
    leagues: recordsOf(storage, 'palestra-leagues', 'summaries').length,
    journalChunks: storage['palestra-leagues']?.stores.chunks?.records.length ?? 0,
    players: rosters.flatMap((name) => parsed(storage, name).added ?? []).length,
    scores: classic.length + arcade.length,
  };
}

const snakesAgree =
  (game) =>
  (page, { state, controls }, storage) => {
    const { turnInView, outcome } = state[game];
    if (outcome)
      assert.ok(turnInView <= outcome.turns + 1, `turn ${turnInView} is shown of ${outcome.turns}`);
    const listed = Object.keys(controls)
      .filter((id) => id.endsWith('/playing'))
      .map((id) => controls[id].label);
    // An entry that is being edited has no tick.
    if (listed.length === 0 || Object.keys(controls).some((id) => id.endsWith('control.save'))) return;
    for (const { name } of parsed(storage, `palestra-${game}-players`).added ?? [])
      assert.ok(
        listed.some((label) => label.includes(name.trim())) || name === '',
        `${name} is stored, but only ${listed} are listed`,
      );
  };

/** By screen: what is shown belongs to what is selected, and agrees with what is stored. */
const agreements = {
  async darwin({ raw }, { state: { darwin }, controls }, storage) {
    const bots = recordsOf(storage, 'palestra-darwin-bots', 'bots');
    assert.deepEqual(darwin.own.sort(), bots.map(({ name }) => name).sort());
    const { lineup = darwin.ticked } = parsed(storage, 'palestra-darwin-settings');
    assert.deepEqual(darwin.ticked, lineup);
    const edited = bots.find(({ name }) => name === darwin.editor.name);
    if (!controls['darwin.editor'] || !edited || edited.text.length > 500) return;
    assert.equal(
      (await raw.locator('.cm-line').allTextContents()).join('').replace(/^(Write|Escribe).*/, ''),
      edited.text.replaceAll('\n', ''),
    );
  },
  evolve(page, { state: { evolve } }, storage) {
    const worlds = recordsOf(storage, 'palestra-darwin-worlds', 'summaries');
    assert.deepEqual(evolve.stored.map(({ id }) => id).sort(), worlds.map(({ id }) => id).sort());
  },
  pads(page, { state: { pads } }, storage) {
    assert.equal(pads.scores, parsed(storage, 'palestra-pads-top-ten')[pads.mode]?.length ?? 0);
  },
  league(page, { state: { league } }, storage) {
    if (!league) return;
    const titles = recordsOf(storage, 'palestra-leagues', 'summaries').map(({ title }) => title);
    assert.ok(titles.includes(league.title), `${league.title} is shown, but is not stored`);
  },
  nibbles: snakesAgree('nibbles'),
  battlesnake: snakesAgree('battlesnake'),
};
export const walkedScreens = Object.keys(agreements);

/** Clicks where the control is now, as a hasty person would, and types if it was a field. */
async function use(page, id, pick) {
  let control = (await page.frame()).controls[id];
  for (let turns = 0; control?.scroll && turns < 4; turns++) {
    await page.raw.mouse.move(control.x + control.width / 2, control.paneY);
    await page.raw.mouse.wheel(0, control.scroll * 300);
    control = (await page.frame()).controls[id];
  }
  const [share, text, ending] = [
    pick([0.1, 0.5, 0.9]),
    pick(typed),
    pick(['Enter', 'Enter', 'Tab', 'Escape']),
  ];
  if (!control || control.scroll) return id;
  const [x, y] = [control.x + control.width * share, control.y + control.height / 2];
  // A notice or a list may lie over it, and take the click.
  const hit = Object.entries((await page.frame()).controls)
    .filter(([, each]) => x >= each.x && x <= each.x + each.width && y >= each.y && y <= each.y + each.height)
    .map(([name]) => name);
  if (hit.some((name) => avoided.test(name))) return id;
  await page.raw.mouse.move(x, y);
  await page.raw.mouse.down();
  await page.frame();
  await page.raw.mouse.up();
  await page.frame();
  const focus = await page.raw.evaluate(
    () => document.activeElement?.closest('.field > input, .cm-editor')?.tagName,
  );
  if (!focus) return hit.join(' or ');
  await page.raw.keyboard.insertText(text);
  await page.raw.keyboard.press(focus === 'INPUT' ? ending : 'Escape');
  return `${id} ← ${JSON.stringify(text)} ${ending}`;
}

/** Throws, with the steps so far, at the first one after which something is wrong. */
export async function walk(t, browser, screen, seed, steps) {
  const pick = picker(seed);
  const files = scratch(t);
  const url = `${pageOnDisk}#${screen}`;
  const tabs = [await openPage(t, browser, url, { refuse: /^https?:/ })];
  const context = tabs[0].raw.context();
  await context.routeWebSocket(/./, (socket) => socket.close());
  const tame = ({ raw }) => raw.on('filechooser', () => {}).on('dialog', (dialog) => dialog.accept());
  tame(tabs[0]);

  const acts = {
    async control(page) {
      const { controls } = await page.frame();
      const ids = Object.keys(controls).filter((id) => controls[id].enabled && !avoided.test(id));
      // A kind first, so that a long list does not crowd out the buttons. An open drop-down is used at once.
      const kindOf = (id) => id.replace(/^.*\/(?=[a-z-]+\.)/, '').replace(/^language.*/, 'language');
      const kind = pick([...new Set(ids.map(kindOf))].sort());
      return kind ? use(page, pick(ids.filter((id) => kindOf(id) === kind).sort()), pick) : 'nothing';
    },
    async key(page) {
      const key = pick(keys);
      // Enter would use whatever has the focus.
      const focused =
        Object.entries((await page.frame()).controls).find(([, each]) => each.focused)?.[0] ?? '';
      if (!avoided.test(focused)) await page.press(key);
      return `${key} on ${focused}`;
    },
    async drop(page) {
      const endpoints = JSON.stringify({ endpoints: [{ name: pick(typed), url: 'builtin:random' }] });
      const [name, text] = pick([
        ['a.txt', pick(dna)],
        ['hunter.txt', pick(dna)],
        ['endpoints.json', endpoints],
      ]);
      await page.drop(files.write(name, text));
      return `drop ${name}: ${text}`;
    },
    async reload(page) {
      await page.raw.goto('about:blank');
      await page.goto(url);
      return 'reload';
    },
    async tab() {
      if (tabs.length === 1) {
        tabs.push(new Page(await context.newPage()));
        tame(tabs[1]);
        await tabs[1].goto(url);
      }
      await tabs.reverse()[0].raw.bringToFront();
      return 'the other tab';
    },
  };
  const chances = Object.entries({ control: 28, key: 7, drop: 2, reload: 1, tab: 2 }).flatMap(
    ([act, weight]) => Array(weight).fill(act),
  );

  const story = [];
  let kept = countsOf({});
  try {
    for (let step = 0; step < steps; step++) {
      story.push('?');
      story[step] = await acts[pick(chances)](tabs[0]);
      // Storage and the other tab take a moment, so agreement is awaited.
      let storage, complaint;
      const agrees = async () => {
        const frame = await tabs[0].frame();
        storage = await readStorage(tabs[0]);
        assert.doesNotMatch(frame.texts.join('\n'), /Palestra itself|propio Palestra|\{[a-z_]+(\|.*)?\}/);
        try {
          if (frame.state[screen]) await agreements[screen](tabs[0], frame, storage);
          return true;
        } catch (error) {
          complaint = error;
        }
      };
      await until(agrees, 'agreement', 20_000).catch((error) => assert.fail(complaint ?? error));
      const counts = countsOf(storage);
      // A removal may reach the store a step late.
      for (const thing of story.slice(-2).some((act) => removing.test(act)) ? [] : Object.keys(counts))
        assert.ok(counts[thing] >= kept[thing], `${thing} went from ${kept[thing]} to ${counts[thing]}`);
      kept = counts;
      assert.deepEqual(
        tabs.flatMap(({ errors }) => errors),
        [],
      );
    }
  } catch (error) {
    throw new Error(`${screen}, seed ${seed}, after:\n${story.join('\n')}\n${error.message}`, {
      cause: error,
    });
  }
}
