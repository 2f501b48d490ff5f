// Shows one page at a time. The texts are in the document, and all else comes from its data.
class LecturePage {
  constructor(data, art) {
    Object.assign(this, {pages: data.pages, words: data.words});
    this.sections = [...document.querySelectorAll("#texts > section")];
    this.tasks = data.pages.map(page => page.task).filter(Boolean);
    this.progress = new Progress(data.answerFile ?? {lesson: document.title, student: ""});
    this.progress.changed = () => this.showProgress();
    this.formula = new BoardCanvas(art, "formula");
    this.board = new BoardCanvas(art, "board");
    this.player = new ExhibitPlayer(this.board, this.words);
    this.addHeader();
    this.addFigure();
    this.addFooter();
    onkeydown = event => this.press(event);
    this.turnTo(this.progress.page);
  }

  addHeader() {
    this.list = element("select", {id: "pages", title: this.words.pages}, ...this.sections.map(() => element("option")));
    this.list.onchange = () => this.turnTo(this.list.selectedIndex);
    this.back = button("back", this.words.back, () => this.turnTo(this.index - 1));
    this.next = Object.assign(button("next", this.words.next, () => this.turnTo(this.index + 1)), {className: "primary"});
    document.querySelector("header").append(this.list, this.back, this.next);
  }

  addFigure() {
    const {board, words} = this;
    board.listen();
    board.canvas.setAttribute("role", "img");
    board.canvas.setAttribute("aria-label", words.board);
    this.offers = row();
    this.playPanel = element("div");
    this.zoomButtons = row(
      button("zoomOut", "−", () => board.zoomBy(1 / 1.6), words.zoomOut),
      button("zoomIn", "+", () => board.zoomBy(1.6), words.zoomIn),
      button("whole", "□", () => board.showWhole(), words.whole));
    this.figure = element("div", {id: "figure"}, this.formula.canvas, board.canvas,
      row(this.player.controls, element("span", {className: "spacer"}), this.zoomButtons),
      this.playPanel, this.player.sentence, this.offers);
    this.taskBox = element("div", {id: "task"});
    document.querySelector("main").append(this.figure, this.taskBox);
  }

  addFooter() {
    const {progress, words} = this;
    const name = element("input", {id: "name", placeholder: words.name, title: words.name, value: progress.name, maxLength: 60});
    name.readOnly = Boolean(progress.answerFile.assignment);
    name.oninput = () => {
      progress.name = name.value.trim();
      progress.keep();
    };
    this.tally = element("span", {id: "tally"});
    const download = button("download", words.download, () => {
      if (progress.name) {
        progress.download(this.tasks);
      } else {
        this.tally.textContent = words.needsName;
        name.focus();
      }
    });
    document.body.append(element("footer", {hidden: this.tasks.length === 0}, name, download, this.tally));
  }

  showProgress() {
    const {progress} = this;
    this.pages.forEach(({task}, index) => {
      const isEarned = task && progress.standings[task.page] === "earned";
      const sign = isEarned ? "✓ " : task && progress.answerFile.assignment ? (progress.answerTo(task) ? "● " : "○ ") : "";
      this.list.options[index].text = `${index + 1}/${this.pages.length}  ${sign}${this.sections[index].firstChild.textContent}`;
    });
    const answered = this.tasks.filter(task => progress.answerTo(task)).length;
    this.tally.textContent = this.words.answered.replace("%1", answered).replace("%2", this.tasks.length);
  }

  turnTo(wanted) {
    this.index = this.progress.page = Math.max(0, Math.min(wanted, this.pages.length - 1));
    const page = this.page = this.pages[this.index];
    this.sections.forEach((section, index) => { section.hidden = index !== this.index; });
    this.list.selectedIndex = this.index;
    this.back.disabled = this.index === 0;
    this.next.disabled = this.index === this.pages.length - 1;
    this.figure.hidden = page.board === undefined;
    this.formula.canvas.hidden = page.formula === undefined;
    document.querySelector("main").className = this.figure.hidden ? "" : "withFigure";
    this.play?.stop();
    this.setTask(page);
    this.offerExhibits(page);
    this.showBoard();
    this.board.showWhole();
    this.progress.keep();
    scrollTo(0, 0);
  }

  setTask(page) {
    const {task} = page;
    this.box = task && new TaskBox(page, this.progress, this.words);
    this.taskBox.hidden = !task;
    this.taskBox.replaceChildren(...(this.box?.parts ?? []));
    const isPlayed = task?.kind === "win" || task?.kind === "winning-move";
    this.play = page.play && new TablePlay(page.play, this.board, this.words, task?.kind === "winning-move",
      (moves, end) => isPlayed && this.box.played(moves, end));
    if (isPlayed && this.progress.answerFile.assignment) {
      this.play?.restore(this.progress.answerTo(task)?.moves ?? []);
    }
    const answer = page.exhibits.find(exhibit => exhibit.kind === "answer");
    if (answer) {
      this.taskBox.append(row(button("showMe", this.words.showMe, () => {
        this.progress.settle(task, "spoiled");
        if (answer.moments.some(moment => moment.shots.length > 0)) {
          this.run(answer, true);
        } else {
          this.box.feedback.innerHTML = answer.moments.map(moment => moment.html).join("");
        }
      })));
    }
  }

  offerExhibits(page) {
    this.offered = page.exhibits.filter(exhibit => exhibit.kind !== "answer");
    const buttons = this.offered.map(exhibit => Object.assign(button("", exhibit.title, () => this.run(exhibit, true)), {className: exhibit.kind}));
    this.playAgain = button("playIt", this.words.playIt, () => this.showBoard());
    this.offers.replaceChildren(...buttons, this.playAgain);
  }

  showBoard() {
    this.player.stop();
    this.markOffer(undefined);
    this.playPanel.replaceChildren(...(this.play ? [this.play.panel] : []));
    if (this.play) {
      this.play.show(0);
    } else if (this.page.board !== undefined) {
      this.board.show([this.page.board], 0, this.page.pieces);
    }
  }

  run(exhibit, runsOn) {
    this.play?.stop();
    this.playPanel.replaceChildren();
    this.markOffer(exhibit);
    this.player.start(exhibit, runsOn);
  }

  markOffer(exhibit) {
    this.offered.forEach((one, index) => this.offers.children[index].setAttribute("aria-pressed", one === exhibit));
    this.playAgain.hidden = !this.play || !exhibit;
    this.player.sentence.hidden = !exhibit;
    if (this.page.formula !== undefined) {
      this.formula.show([exhibit?.formula ?? this.page.formula]);
    }
  }

  // As on the stage: the next move, the next demonstration, or else the next page.
  goOn() {
    if (this.player.step(1)) {
      return;
    }
    const exhibit = this.offered[this.offered.indexOf(this.player.exhibit) + 1];
    exhibit ? this.run(exhibit, false) : this.turnTo(this.index + 1);
  }

  press(event) {
    if (event.target.matches("input, textarea, select") || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    if (this.play && !this.player.exhibit && this.play.press(event.key)) {
      event.preventDefault();
    } else if (event.key === "PageDown" || event.key === "ArrowRight") {
      event.preventDefault();
      this.goOn();
    } else if (event.key === "PageUp" || event.key === "ArrowLeft") {
      event.preventDefault();
      this.player.step(-1) || this.turnTo(this.index - 1);
    }
  }
}

async function openLecture() {
  const bytes = Uint8Array.from(atob(document.getElementById("data").textContent), letter => letter.charCodeAt(0));
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  const art = new Art(data.art);
  await art.loadImages();
  return new LecturePage(data, art);
}

const lecture = openLecture();
