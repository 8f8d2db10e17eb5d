// The first page: totals, mistakes by phase and by reason, and the games.

// Drawing rows is what takes time, so a long list comes in batches.
const GAMES_AT_A_TIME = 50;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Each row has a name and three amounts, by severity. */
function drawBars(container, rows, digits) {
  const longest = Math.max(...rows.map(({amounts}) => sum(amounts))) || 1;
  const segment = (amount, i) => amount > 0 && html('i', {
    class: SEVERITIES[i].style,
    style: `width:${100 * amount / longest}%`,
    title: `${SEVERITIES[i].plural}: ${amount.toFixed(digits)}`,
  });
  fill(container, rows.length === 0 && 'None found.', rows.map(({name, amounts}) => [
    html('span', {}, name),
    html('span', {class: 'bar'}, amounts.map(segment).reverse()),
    html('b', {}, sum(amounts).toFixed(digits)),
  ]));
}

function drawSummary({phases, causes}, gameCount) {
  const total = (count, label, style = '') =>
    html('div', {class: `card ${style}`}, html('b', {}, count.toLocaleString('en')), label);
  fill(byId('totals'),
      total(gameCount, gameCount === 1 ? 'Game' : 'Games'),
      SEVERITIES.map(({plural, glyph, style}, i) =>
        total(sum(phases.map(({counts}) => counts[i])), `${plural} ${glyph}`, style)));
  drawBars(byId('phases'), phases.filter(({moves}) => moves > 0)
      .map(({name, moves, counts}) => ({name, amounts: counts.map((count) => 100 * count / moves)})), 1);
  drawBars(byId('causes'), causes.filter(({counts}) => sum(counts) > 0)
      .sort((a, b) => sum(b.counts) - sum(a.counts))
      .map(({name, counts}) => ({name, amounts: counts})), 0);
}

const resultText = (result) => result.replaceAll('1/2', '½').replace('-', '–');
const eventText = ({event, date}) => [event, date.replaceAll('.??', '')].filter(Boolean).join(' · ');

function gameRow(heading) {
  return html('a', {href: `#${heading.number}`},
      html('small', {class: 'number'}, `${heading.number}`),
      heading.sides.map((side, color) => html('span', {class: 'side'}, sideSummary(side, color))),
      html('b', {class: 'result'}, resultText(heading.result)),
      html('small', {class: 'event'}, eventText(heading)));
}

function drawGames(headings, shown) {
  const wanted = byId('filter').value.toLowerCase();
  const matches = headings.filter(({event, sides}) =>
    [event, sides[0].name, sides[1].name].some((text) => text.toLowerCase().includes(wanted)));
  fill(byId('games'), matches.length === 0 && 'No game matches.', matches.slice(0, shown).map(gameRow));
  byId('more').hidden = matches.length <= shown;
  byId('more').textContent = `Show more of the ${matches.length.toLocaleString('en')} games`;
  byId('more').onclick = () => drawGames(headings, 2 * shown);
}

function drawOverview(summary, headings, skipped) {
  drawSummary(summary, headings.length);
  drawGames(headings, GAMES_AT_A_TIME);
  byId('filter').oninput = () => drawGames(headings, GAMES_AT_A_TIME);
  const [label, list] = byId('skipped').children;
  byId('skipped').hidden = skipped.length === 0;
  byId('skipped').ontoggle = () => fill(list, skipped.map((block) => html('li', {}, parseBlock(block))));
  label.textContent = `Games skipped: ${skipped.length}`;
}
