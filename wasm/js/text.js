// Text that the font atlas cannot draw (emoji, other scripts, large sizes) is drawn by the browser.
import { asset } from './assets.js';
import { Parcel, provide } from './channel.js';

const canvas = document.createElement('canvas');
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext('2d', { willReadFrequently: true })
);

export async function loadFonts() {
  const faces = [
    new FontFace('Inter', asset('regular.otf'), { weight: '400' }),
    new FontFace('Inter', asset('bold.otf'), { weight: '600' }),
  ];
  for (const face of faces) document.fonts.add(await face.load());
}

/** @param {{text: string, size: number, bold: boolean}} run */
function measure({ text, size, bold }) {
  context.font = `${bold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
  return context.measureText(text).width;
}

/** @param {string} text @returns {string[]} what a reader would call its characters */
const graphemes = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

provide({
  'text:measure': measure,
  'text:draw': (run) => {
    canvas.width = run.width;
    canvas.height = run.height;
    measure(run);
    context.fillStyle = run.color;
    context.fillText(run.text, run.x, run.baseline);
    return new Parcel(null, new Uint8Array(context.getImageData(0, 0, run.width, run.height).data.buffer));
  },
  'text:graphemes': graphemes,
  'text:color': (color) => {
    if (!CSS.supports('color', color)) return null;
    canvas.width = canvas.height = 1;
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  },
});
