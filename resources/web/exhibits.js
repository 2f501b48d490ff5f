// Runs a page's demonstrations, its strategy and its answer. Each is a list of `moments`: a sentence
// in `html`, and `shots`, which are drawings with the milliseconds that they take.
class ExhibitPlayer {
  constructor(board, words) {
    this.board = board;
    this.sentence = element("div", {id: "sentence"});
    this.sentence.setAttribute("aria-live", "polite");
    this.count = element("span");
    this.controls = row(
      button("previousMove", "‹", () => this.step(-1), words.previousMove),
      button("nextMove", "›", () => this.step(1), words.nextMove),
      this.count);
    this.stop();
  }

  stop() {
    this.pause();
    this.exhibit = undefined;
    this.sentence.replaceChildren();
    this.controls.hidden = true;
  }

  pause() {
    clearTimeout(this.timer);
  }

  start(exhibit, runsOn) {
    this.exhibit = exhibit;
    this.controls.hidden = false;
    this.showMoment(0, runsOn);
  }

  // False at either end.
  step(by) {
    const exists = this.exhibit?.moments[this.moment + by] !== undefined;
    if (exists) {
      this.showMoment(this.moment + by, false);
    }
    return exists;
  }

  showMoment(index, runsOn) {
    this.pause();
    this.moment = index;
    const {html, shots} = this.exhibit.moments[index];
    this.sentence.innerHTML = html;
    this.count.textContent = `${index + 1} / ${this.exhibit.moments.length}`;
    const showShot = at => {
      if (at < shots.length) {
        const [drawing, milliseconds] = shots[at];
        this.board.show([drawing], milliseconds);
        this.timer = setTimeout(() => showShot(at + 1), milliseconds);
      } else if (runsOn && index + 1 < this.exhibit.moments.length) {
        const readingTime = 900 + 45 * this.sentence.textContent.length;
        this.timer = setTimeout(() => this.showMoment(index + 1, true), readingTime);
      }
    };
    showShot(0);
  }
}
