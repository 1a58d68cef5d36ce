// The first page: the table, the bracket and the present match for everybody, and the sign-up.
import { element, fill, find, setText } from './dom.js';
import { entryForm } from './entry.js';
import { linkOf, ownTeams, rememberTeam } from './keys.js';
import { follow, phaseOf, takesEntries } from './page.js';
import { bracketOf, matchItem, tableOf } from './results.js';
import { call } from './server.js';
import { tr } from './strings.js';

find('#entry').append(
  entryForm('sign-up', async (body) => {
    const team = await call('teams', { body });
    rememberTeam(team);
    location.assign(linkOf(team));
  }).form,
);

follow((standings) => {
  const { phase, table, current, bracket = [] } = standings;
  setText(find('#phase'), phaseOf(standings));
  fill(find('#table'), [tableOf(table)]);
  fill(find('#bracket'), bracketOf(bracket, matchItem));
  find('#sign-up').hidden = !takesEntries(standings);
  find('#report').hidden = phase !== 'finished';
  find('#current').hidden = !current;
  setText(find('#current h2'), tr(current?.open ? 'now-playing' : 'latest-match'));
  if (current) fill(find('#current ul'), [matchItem(current)]);
  const links = ownTeams()
    .filter((own) => table.some(({ id }) => id === own.id))
    .map((own) => element('a', { className: 'button main', href: linkOf(own) }, tr('own-team', own)));
  fill(find('#own-teams'), links);
});
