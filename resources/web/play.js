// Plays a board by looking moves up in what the program has worked out. No rule is known here.
//
//   moves      a `text` for the answer file, a `label`, and the `clicks` that make it
//   positions  `layers` to draw, and `moves`: an index into the above, and the position that it
//              leads to, or -1 if that was not exported. Perhaps a `status`, an `end`, and
//              `opponent` where the one move listed is the stored strategy's.
//   keys       the text of a move, by the name of its key
class TablePlay {
  // `changed` is told the moves so far, and the `end` if there is one.
  constructor(table, board, words, isOneMove, changed) {
    Object.assign(this, {table, board, words, isOneMove, changed});
    this.status = element("p", {id: "status"});
    this.status.setAttribute("aria-live", "polite");
    this.list = element("div", {className: "row", id: "moveList"});
    const signs = {ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→", " ": "●", z: "Z", x: "X"};
    const isOfUse = key => table.moves.some(move => move.text === table.keys[key]);
    const pad = Object.keys(signs).filter(isOfUse).map(key => button("", signs[key], () => this.press(key)));
    this.hasKeys = pad.length > 0;
    this.panel = element("div", {},
      this.status,
      row(...pad, button("takeBack", words.takeBack, () => this.takeBack()), button("again", words.again, () => this.restart())),
      element("details", {}, element("summary", {}, words.allMoves), this.list));
    this.path = [];
  }

  position() {
    return this.table.positions[this.path.at(-1)?.to ?? 0];
  }

  movesHere() {
    return this.position().moves.map(([index, to]) => ({...this.table.moves[index], to}));
  }

  movesOnOffer() {
    return this.position().opponent || (this.isOneMove && this.path.length > 0) ? [] : this.movesHere();
  }

  // Goes as far as the table allows, and tells nobody.
  restore(texts) {
    for (const text of texts) {
      const move = this.movesHere().find(one => one.text === text);
      if (!move || move.to < 0) {
        return;
      }
      this.path.push(move);
    }
  }

  stop() {
    clearTimeout(this.timer);
    this.board.tapped = () => {};
  }

  restart() {
    this.path = [];
    this.report(0);
  }

  takeBack() {
    do {
      this.path.pop();
    } while (this.position().opponent);
    this.report(150);
  }

  // False if the key means nothing here.
  press(key) {
    const text = this.table.keys[key];
    const move = this.movesOnOffer().find(one => one.text === text);
    if (move) {
      this.play(move);
    } else if (text) {
      this.say(this.words.noSuchMove, "wrong");
    }
    return text !== undefined;
  }

  tap(event) {
    const point = this.board.pointNear(event, this.board.dots);
    this.clicks = point ? [...this.clicks, point] : [];
    const fitting = this.movesFitting();
    const whole = fitting.filter(move => point && move.clicks.length === this.clicks.length);
    if (whole.length === 1) {
      this.play(whole[0]);
      return;
    }
    this.offer();
    this.list.parentElement.open ||= whole.length > 1;
  }

  movesFitting() {
    return this.movesOnOffer().filter(move => this.clicks.every((click, at) => String(click) === String(move.clicks[at])));
  }

  play(move) {
    if (move.to < 0) {
      this.clicks = [];
      this.offer();
      this.say(this.words.edge, "unknown");
      return;
    }
    this.path.push(move);
    this.report(this.hasKeys ? 110 : 400);
  }

  report(milliseconds) {
    this.show(milliseconds);
    this.changed(this.path.map(move => move.text), this.position().end);
  }

  show(milliseconds) {
    this.stop();
    const position = this.position();
    this.clicks = [];
    this.board.show(position.layers, milliseconds);
    this.board.tapped = event => this.tap(event);
    this.offer();
    const invitation = this.movesOnOffer().length === 0 ? "" : this.hasKeys ? this.words.useArrows : this.words.tapAMove;
    const text = [position.end ? "" : this.table.side, position.status, invitation].filter(Boolean).join(" · ");
    this.say(text, {won: "right", lost: "wrong"}[position.end] ?? "");
    if (position.opponent && !this.isOneMove) {
      const [reply] = this.movesHere();
      this.timer = setTimeout(() => reply ? this.play(reply) : this.say(this.words.edge, "unknown"), 700);
    }
  }

  offer() {
    const fitting = this.movesFitting();
    this.board.dots = this.hasKeys ? [] : fitting.map(move => move.clicks[this.clicks.length]).filter(Boolean);
    this.board.paint();
    this.list.replaceChildren(...fitting.map(move => Object.assign(button("", move.label, () => this.play(move)), {value: move.text})));
  }

  say(text, className) {
    Object.assign(this.status, {textContent: text, className});
  }
}
