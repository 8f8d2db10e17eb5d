// One game: the board, the verdict on its last move, the graph and the lists.

class GameView {
  constructor(heading, {fen, plies}) {
    const [, turn, , , , moveNumber] = fen.split(' ');
    this.heading = heading;
    this.fen = fen;
    this.plies = plies;  // The start, then the position after each move.
    this.moves = plies.slice(1).map(({move}) => parseMove(move));
    this.pliesBefore = 2 * (moveNumber - 1) + (turn === 'b');
    this.lapsePlies = [...plies.keys()].filter((ply) => plies[ply].lapse);
    this.flipped = !heading.sides[0].counts;
    this.ply = 0;
    // While off the game's own moves: {line, shown}, with `line` from linesAt.
    this.detour = null;

    byId('event').textContent = [eventText(heading), resultText(heading.result)].filter(Boolean).join(' · ');
    this.moveCursor = drawGraph(byId('graph'), plies, (ply) => this.goTo(ply));
    this.drawLists();
  }

  goTo(ply, detour = null) {
    this.ply = Math.max(0, Math.min(ply, this.moves.length));
    this.detour = detour;
    this.draw();
  }

  /** Acts on a key, and returns whether it has a meaning. */
  press(key) {
    const action = {
      ArrowLeft: () => this.step(-1),
      ArrowRight: () => this.step(1),
      Home: () => this.goTo(0),
      End: () => this.goTo(Infinity),
      Escape: () => this.goTo(this.ply),
      n: () => this.goTo(this.lapsePlies.find((ply) => ply > this.ply) ?? this.ply),
      p: () => this.goTo(this.lapsePlies.findLast((ply) => ply < this.ply) ?? this.ply),
      b: () => this.explore(this.linesAt(this.ply)[0], 1),
      r: () => this.explore(this.linesAt(this.ply)[1], 1),
      f: () => {
        this.flipped = !this.flipped;
        this.draw();
      },
    }[key.length === 1 ? key.toLowerCase() : key];
    action?.();
    return Boolean(action);
  }

  step(change) {
    if (this.detour) this.explore(this.detour.line, this.detour.shown + change);
    else this.goTo(this.ply + change);
  }

  explore(line, shown) {
    this.goTo(this.ply, line && shown > 0 ? {line, shown: Math.min(shown, line.moves.length)} : null);
  }

  /** A mistake's better line and refutation, which leave the game after `fork` moves. */
  linesAt(ply) {
    const {lapse} = this.plies[ply];
    if (!lapse) return [];
    return [
      {name: 'Better', style: 'better', fork: ply - 1, moves: lapse.better.map(parseMove)},
      {name: 'Refutation', style: 'played', fork: ply, moves: lapse.refutation.map(parseMove)},
    ].filter(({moves}) => moves.length > 0);
  }

  moverAt(ply) {
    return (this.pliesBefore + ply - 1) % 2;
  }

  /** Such as "12. Nf3" or "12… Nc6". Within a line, Black's moves go unnumbered. */
  label(ply, san, startsLine = true) {
    const number = (this.pliesBefore + ply + 1) >> 1;
    if (this.moverAt(ply) === 0) return `${number}. ${san}`;
    return startsLine ? `${number}… ${san}` : san;
  }

  severityAt(ply) {
    return SEVERITIES[this.plies[ply].lapse?.severity];
  }

  playedLabel(ply, startsLine = true) {
    return this.label(ply, this.moves[ply - 1].san + (this.severityAt(ply)?.glyph ?? ''), startsLine);
  }

  drawLists() {
    const link = (ply, ...children) => html('button',
        {'class': this.severityAt(ply)?.style ?? '', 'data-ply': ply, 'onclick': () => this.goTo(ply)}, children);
    fill(byId('moves'), this.moves.map((_, i) => link(i + 1, this.playedLabel(i + 1, i === 0))));
    fill(byId('lapses'), this.lapsePlies.length === 0 && 'None found.', this.lapsePlies.map((ply) =>
      link(ply, html('b', {}, this.playedLabel(ply)), html('span', {}, this.plies[ply].lapse.reason))));
  }

  draw() {
    this.drawPosition();
    this.drawVerdict();
    this.moveCursor(this.ply);
    for (const list of [byId('moves'), byId('lapses')]) {
      list.querySelector('.current')?.classList.remove('current');
      const current = list.querySelector(`[data-ply="${this.ply}"]`);
      current?.classList.add('current');
      // scrollIntoView would move the whole page, and the board with it.
      if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    }
  }

  drawPosition() {
    const {line, shown} = this.detour ?? {};
    const moves = line ? [...this.moves.slice(0, line.fork), ...line.moves.slice(0, shown)] :
                         this.moves.slice(0, this.ply);
    const lastMove = moves.at(-1);
    const severity = !line && this.severityAt(this.ply);
    const arrows = lastMove ? [{...lastMove, style: line?.style ?? severity?.style ?? 'played'}] : [];
    if (severity) arrows.push({...this.linesAt(this.ply)[0].moves[0], style: 'better'});
    drawBoard(byId('board'), {pieces: piecesAfter(this.fen, moves), lastMove, severity, arrows, flipped: this.flipped});
    this.heading.sides.forEach((side, color) =>
      fill(byId(Boolean(color) === this.flipped ? 'near-side' : 'far-side'), sideSummary(side, color)));
  }

  lineRow(line) {
    const link = ({san}, i) => html('button', {
      class: this.detour?.line.name === line.name && this.detour.shown === i + 1 ? 'current' : '',
      onclick: () => this.explore(line, i + 1),
    }, this.label(line.fork + i + 1, san, i === 0));
    return html('div', {class: `line ${line.style}`}, html('b', {}, line.name), html('div', {}, line.moves.map(link)));
  }

  drawVerdict() {
    const {ply} = this;
    const {score, lapse, comment} = this.plies[ply];
    const severity = this.severityAt(ply);
    const mover = this.moverAt(ply);
    const chances = (at) => `${Math.round(mover ? 100 - this.plies[at].chances : this.plies[at].chances)}%`;
    // Commands such as [%clk 0:05:00] are for programs.
    const words = comment?.replace(/\[%[^[\]]*]/g, '').trim();
    byId('verdict').className = `card ${severity?.style ?? ''}`;
    fill(byId('verdict'),
        html('h1', {}, ply === 0 ? 'Start' : this.playedLabel(ply),
            severity && html('span', {class: 'chip'}, severity.name),
            lapse && html('small', {}, `${mover ? 'Black' : 'White'}’s chances ${chances(ply - 1)} → ${chances(ply)}`),
            html('span', {class: 'score', title: 'The score for White'}, score)),
        lapse && html('p', {class: 'reason'}, lapse.reason),
        this.linesAt(ply).map((line) => this.lineRow(line)),
        words && html('p', {class: 'comment'}, words),
        ply === 0 && html('p', {class: 'hint'},
            'Step with ← and →. N and P go to the next and previous mistake, B plays the better line and R the refutation.'));
  }
}
