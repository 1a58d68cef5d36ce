// Checks that a page suits a screen reader, and fingers.
import axe from 'axe-core';

/** What axe-core calls serious or critical on Playwright's page, in words. */
export async function seriousFaults(raw) {
  if (!(await raw.evaluate(() => 'axe' in window))) await raw.evaluate(axe.source);
  const { violations } = await raw.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** Text under 14 px, and controls that are under 44 px or reach past the window's side, in words. */
export async function unfitForFingers(page) {
  const { controls, smallestText } = await page.frame();
  const faults = smallestText < 14 ? [`a text is ${smallestText} px high`] : [];
  for (const [id, { x, width, height }] of Object.entries(controls)) {
    if (Math.min(width, height) < 44) faults.push(`${id} is ${width} by ${height} px`);
    if (x < 0 || x + width > page.raw.viewportSize().width + 1) faults.push(`${id} is cut off`);
  }
  return faults;
}
