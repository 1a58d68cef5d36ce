// Plays a match's games from their films, as core/games/film.hpp describes them. It knows no rules.
import { element, setText } from './dom.js';
import { hasText, tr } from './strings.js';

/**
 * @typedef {{ last_frame: number, winner: number | null }} Round
 * @typedef {{ width: number, height: number, moments: number[], frames: string[], rounds?: Round[] }} Film
 * @typedef {{ names: string[], causes: string[], length: number, film: Film }} FilmedGame
 * @typedef {{ players: string[], unit: string, games: FilmedGame[] }} FilmedMatch
 */

const palette = 'ff9f43 54a8ff c58af9 7ddf64 ff6b9d f5e050 4ee1e8 e0705a b8c4d6 8c8cff'.split(' ');
/** @param {number} player */
const colorOf = (player) => `#${palette[player % palette.length]}`;
const terrainColors = ['#151b24', '#35d0a5', '#4a2f45'];

/**
 * @param {Uint8Array} cells
 * @param {string} frame
 */
function applyFrame(cells, frame) {
  let at = 0;
  const next = () => {
    let number = 0;
    for (; frame[at] === '~'; at++) number += 64;
    return number + frame.charCodeAt(at++) - 48;
  };
  for (let cell = 0; at < frame.length; cell++) {
    cell += next();
    cells[cell] = next();
  }
}

/** @param {FilmedGame} game */
function winnerOf({ names, causes }) {
  const left = names.filter((_, seat) => causes[seat] === '');
  return left.length === 1 ? left[0] : undefined;
}

/** @param {FilmedGame} game */
function endingOf({ names, causes }) {
  const lines = causes.flatMap((cause, seat) =>
    cause === ''
      ? []
      : tr(hasText(`cause.${cause}`) ? `cause.${cause}` : 'cause.other', { name: names[seat] }),
  );
  return lines.join('; ') || tr('draw');
}

export class Viewer {
  game = 0;
  frame = 0;
  /** Called whenever another game or frame is shown. */
  onMove = () => {};
  #cells = new Uint8Array();
  #timer = 0;
  #players = element('ul', { className: 'players' });
  #canvas = element('canvas', { role: 'img' });
  #caption = element('p', { className: 'caption' });
  #slider = element('input', { type: 'range', ariaLabel: tr('position') });
  #games = element('select', { ariaLabel: tr('game') });
  #toggle = element('button', {}, tr('play'));

  /**
   * @param {HTMLElement} place
   * @param {FilmedMatch} match
   * @param {boolean} withControls They give the results away, so a show has none.
   */
  constructor(place, match, withControls) {
    this.match = match;
    place.className = 'viewer';
    place.replaceChildren(this.#players, this.#canvas, this.#caption, withControls ? this.#controls() : '');
    this.seek(0, 0);
  }

  get film() {
    return this.match.games[this.game].film;
  }

  #controls() {
    /** @type {(game: number, frame: number) => void} */
    const go = (game, frame) => {
      this.stop();
      this.seek(game, frame);
    };
    /** @type {(key: string, sign: string, step: number) => HTMLElement} */
    const stepper = (key, sign, step) =>
      element('button', { ariaLabel: tr(key), onclick: () => go(this.game, this.frame + step) }, sign);
    for (const [index, game] of this.match.games.entries())
      this.#games.add(
        new Option(tr('game-option', { game: index + 1, winner: winnerOf(game) ?? tr('draw') })),
      );
    this.#games.onchange = () => go(this.#games.selectedIndex, 0);
    this.#slider.oninput = () => go(this.game, this.#slider.valueAsNumber);
    this.#toggle.onclick = () => (this.#timer ? this.stop() : this.play(30));
    const buttons = [this.#toggle, stepper('back', '‹', -1), stepper('forward', '›', 1)];
    return element('div', { className: 'row' }, this.#slider, ...buttons, element('label', {}, this.#games));
  }

  /**
   * @param {number} game
   * @param {number} frame
   */
  seek(game, frame) {
    const { width, height, frames } = this.match.games[game].film;
    const wanted = Math.max(0, Math.min(frame, frames.length - 1));
    const goesOn = game === this.game && wanted > this.frame;
    if (!goesOn) this.#cells = new Uint8Array(width * height);
    for (let next = goesOn ? this.frame + 1 : 0; next <= wanted; next++)
      applyFrame(this.#cells, frames[next]);
    [this.game, this.frame] = [game, wanted];
    this.#drawBoard();
    this.#describe();
    this.onMove();
  }

  /**
   * Plays the present game to its end, in no more than about so many seconds.
   * @param {number} seconds
   * @param {() => boolean} [isHeld] The picture stands still while this is true.
   * @returns {Promise<void>}
   */
  play(seconds, isHeld = () => false) {
    this.stop();
    const last = this.film.frames.length - 1;
    let [from, start] = [this.frame === last ? 0 : this.frame, performance.now()];
    const frameMs = Math.min(140, (1000 * seconds) / (last + 1));
    this.#toggle.textContent = tr('pause');
    return new Promise((resolve) => {
      this.#timer = setInterval(() => {
        if (isHeld()) [from, start] = [this.frame, performance.now()];
        const due = from + Math.floor((performance.now() - start) / frameMs);
        if (due !== this.frame) this.seek(this.game, due);
        if (due < last) return;
        this.stop();
        resolve();
      }, 25);
    });
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#toggle.textContent = tr('play');
  }

  #describe() {
    const { players, games, unit } = this.match;
    const { width, height, moments, rounds } = this.film;
    const ended = this.frame === moments.length - 1;
    const winners = rounds
      ? rounds
          .filter((round) => round.last_frame <= this.frame)
          .map(({ winner }) => games[this.game].names[winner ?? -1])
      : games.slice(0, this.game + Number(ended)).map(winnerOf);
    const hasScore = rounds || games.length > 1;
    this.#players.replaceChildren(
      ...players.map((name, player) => {
        const mark = element('span', { className: 'mark' }, String.fromCharCode(65 + player));
        mark.style.background = colorOf(player);
        const wins = winners.filter((winner) => winner === name).length;
        return element('li', {}, mark, element('bdi', {}, name), hasScore ? ` · ${wins}` : '');
      }),
    );
    const round = 1 + (rounds?.findIndex((each) => each.last_frame >= this.frame) ?? 0);
    const moment = tr(`moment.${unit}`, { game: this.game + 1, round, moment: moments[this.frame] });
    setText(this.#caption, ended ? `${moment}: ${endingOf(games[this.game])}` : moment);
    this.#canvas.ariaLabel = tr('board', { width, height, names: players.join(', ') });
    Object.assign(this.#slider, { max: moments.length - 1, value: this.frame, ariaValueText: moment });
    this.#games.selectedIndex = this.game;
  }

  #drawBoard() {
    const { width, height } = this.film;
    const size = Math.max(4, Math.floor(1000 / Math.max(width, height)));
    const gap = Math.floor(size / 14);
    Object.assign(this.#canvas, { width: width * size, height: height * size });
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
    Object.assign(pen, {
      font: `700 ${size * 0.7}px system-ui`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    // Players change seats between games, and keep their colours.
    const players = this.match.games[this.game].names.map((name) => this.match.players.indexOf(name));
    pen.fillStyle = gap > 0 ? '#202937' : terrainColors[0];
    pen.fillRect(0, 0, width * size, height * size);
    for (const [index, cell] of this.#cells.entries()) {
      if (cell === 0 && gap === 0) continue;
      const [x, y] = [(index % width) * size, Math.floor(index / width) * size];
      const player = players[(cell - terrainColors.length) >> 1];
      const inset = cell === 1 ? size / 5 : gap;
      pen.fillStyle = terrainColors[cell] ?? colorOf(player);
      pen.beginPath();
      pen.roundRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset, cell === 1 ? size : size / 8);
      pen.fill();
      if (cell < terrainColors.length || cell % 2 === 1) continue;
      pen.fillStyle = '#0d1117';
      pen.fillText(String.fromCharCode(65 + player), x + size / 2, y + size * 0.55);
    }
  }
}
