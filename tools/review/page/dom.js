// Building elements. Strings only ever become text nodes, never markup.

const SEVERITIES = [
  {name: 'Inaccuracy', plural: 'Inaccuracies', glyph: '?!', style: 'inaccuracy'},
  {name: 'Mistake', plural: 'Mistakes', glyph: '?', style: 'mistake'},
  {name: 'Blunder', plural: 'Blunders', glyph: '??', style: 'blunder'},
];

const byId = (id) => document.getElementById(id);
const blocks = (kind) => [...document.querySelectorAll(`script.${kind}`)];
const parseBlock = (block) => JSON.parse(block.textContent);

/** Gives `element` these children, which may be nested arrays or falsy. */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element[name] = value;
    else element.setAttribute(name, value);
  }
  return fill(element, children);
}

const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** A player's colour, name, counts of mistakes and accuracy. */
function sideSummary({name, elo, counts, accuracy}, color) {
  const chip = (count, i) => count > 0 &&
    html('span', {class: `chip ${SEVERITIES[i].style}`, title: SEVERITIES[i].plural}, `${count} ${SEVERITIES[i].glyph}`);
  return [
    html('i', {class: `disc ${color ? 'black' : 'white'}`}),
    html('span', {class: 'name'}, name || (color ? 'Black' : 'White'), elo && html('small', {}, ` ${elo}`)),
    counts?.map(chip),
    html('b', {class: 'accuracy', title: 'Accuracy'}, accuracy === null ? '–' : `${Math.round(accuracy)}%`),
  ];
}
