// White's winning chances through a game.

/** Returns a function that moves the cursor. A click or a drag calls `goTo`. */
function drawGraph(container, plies, goTo) {
  const last = Math.max(plies.length - 1, 1);
  const x = (ply) => 100 * ply / last;
  const y = (ply) => 100 - plies[ply].chances;
  const curve = plies.map((_, ply) => `${x(ply)},${y(ply)}`).join(' ');
  const dot = ({lapse}, ply) => lapse &&
    html('i', {class: `dot ${SEVERITIES[lapse.severity].style}`, style: `left:${x(ply)}%;top:${y(ply)}%`});
  const cursor = html('i', {class: 'cursor'});
  fill(container,
      svg('svg', {viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': true},
          svg('polygon', {points: `0,100 ${curve} 100,${y(plies.length - 1)} 100,100`}),
          svg('path', {d: 'M0 50H100'})),
      cursor, plies.map(dot));
  container.onpointerdown = container.onpointermove = (event) => {
    const {left, width} = container.getBoundingClientRect();
    if (event.buttons) goTo(Math.round(last * (event.clientX - left) / width));
  };
  return (ply) => cursor.style.left = `${x(ply)}%`;
}
