// Shows what the address names: "#" the overview, "#3" game 3, "#3/20" its 20th ply.

const summary = parseBlock(blocks('summary')[0]);
const headings = blocks('game-heading').map(parseBlock);
const bodies = blocks('game-body');
let view = null;

function linkToGame(link, heading) {
  if (heading) link.href = `#${heading.number}`;
  else link.removeAttribute('href');
}

function route() {
  const [number, ply] = location.hash.slice(1).split('/').map((part) => parseInt(part));
  const index = headings.findIndex((heading) => heading.number === number);
  byId('overview').hidden = index >= 0;
  byId('game').hidden = byId('game-links').hidden = index < 0;
  view = index < 0 ? null : new GameView(headings[index], parseBlock(bodies[index]));
  if (!view) return;
  linkToGame(byId('previous-game'), headings[index - 1]);
  linkToGame(byId('next-game'), headings[index + 1]);
  view.goTo(ply || 0);
  scrollTo(0, 0);
}

document.title = `Review of ${summary.title}`;
byId('title').textContent = summary.title;
byId('method').textContent = summary.method;
drawOverview(summary, headings, blocks('skipped-game'));
for (const button of byId('controls').children) button.onclick = () => view.press(button.dataset.key);
addEventListener('keydown', (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && view?.press(event.key)) event.preventDefault();
});
addEventListener('hashchange', route);
route();
