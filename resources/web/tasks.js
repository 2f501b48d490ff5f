// What the student has answered and earned. The browser keeps it between visits, where it may.
class Progress {
  constructor(answerFile) {
    this.answerFile = answerFile;
    this.key = `gadgetry/${answerFile.lesson}/${answerFile.student}`;
    Object.assign(this, {name: answerFile.student, answers: {}, standings: {}, page: 0});
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.key)));
    } catch {
      // Some browsers give a file no storage.
    }
  }

  keep() {
    const {name, answers, standings, page} = this;
    try {
      localStorage.setItem(this.key, JSON.stringify({name, answers, standings, page}));
    } catch {
      // The answers still last until the page is closed.
    }
    this.changed?.();
  }

  answerTo(task) {
    const answer = this.answers[task.page];
    return answer?.stamp === task.stamp ? answer : undefined;
  }

  // Without a response, the answer is withdrawn.
  note(task, response) {
    this.answers[task.page] = response && {page: task.page, stamp: task.stamp, ...response};
    this.keep();
  }

  // "earned" or "spoiled". Whichever comes first stays.
  settle(task, standing) {
    this.standings[task.page] ??= standing;
    this.keep();
  }

  download(tasks) {
    const answers = tasks.map(task => this.answerTo(task)).filter(Boolean);
    const text = JSON.stringify({...this.answerFile, student: this.name, answers}, null, 2);
    const link = element("a", {href: URL.createObjectURL(new Blob([text], {type: "application/octet-stream"})), download: `${this.name}.answers`});
    link.click();
  }
}

// A page's task. In an assignment the page knows no answers, and only notes the student's.
class TaskBox {
  constructor(page, progress, words) {
    Object.assign(this, {task: page.task, marks: page.play?.marks, progress, words});
    this.givesAnswers = !progress.answerFile.assignment;
    this.feedback = element("div", {id: "feedback"});
    this.feedback.setAttribute("aria-live", "polite");
    this.parts = [element("p", {}, element("strong", {}, this.task.prompt)), ...this.fields(page), this.feedback];
    if (!this.givesAnswers && progress.answerTo(this.task)) {
      this.feedback.textContent = words.noted;
    }
  }

  fields(page) {
    const saved = this.progress.answerTo(this.task);
    switch (this.task.kind) {
      case "predict":
      case "choice":
        return [this.options(this.givesAnswers ? undefined : saved)];
      case "number":
        return [this.numberField(saved)];
      case "written": {
        const field = element("textarea", {id: "written", value: saved?.text ?? "", title: this.task.prompt});
        field.oninput = () => this.note(field.value ? {text: field.value} : undefined);
        return [field];
      }
      default:
        return page.play ? [] : [element("p", {className: "unknown"}, this.words.needsProgram)];
    }
  }

  options(saved) {
    const guesses = ["first", "second"];
    const chosen = this.task.kind === "predict" ? guesses.indexOf(saved?.guess) : saved?.choice - 1;
    const buttons = this.task.options.map((option, index) => {
      const made = button(`option${index + 1}`, "", () => {
        buttons.forEach(other => other.setAttribute("aria-pressed", other === made));
        this.note(this.task.kind === "predict" ? {guess: guesses[index]} : {choice: index + 1, text: option.text});
        this.markAgainstKey(index === this.task.right);
      });
      made.innerHTML = option.html;
      made.setAttribute("aria-pressed", index === chosen);
      return made;
    });
    return element("div", {className: "options"}, ...buttons);
  }

  numberField(saved) {
    const field = element("input", {id: "number", type: "number", step: "any", value: saved?.number ?? "", title: this.task.prompt});
    const isGiven = () => Number.isFinite(field.valueAsNumber);
    field.oninput = () => this.note(isGiven() ? {number: field.valueAsNumber} : undefined);
    const check = button("check", this.words.check, () => {
      const room = this.task.tolerance + 1e-12 * Math.abs(this.task.right);
      if (isGiven()) {
        this.markAgainstKey(Math.abs(field.valueAsNumber - this.task.right) <= room);
      }
    });
    check.hidden = !this.givesAnswers;
    return row(field, check);
  }

  played(moves, end) {
    this.note(moves.length > 0 ? {moves} : undefined);
    if (this.givesAnswers && this.task.kind === "win" && end) {
      this.mark(end === "won" ? "right" : "wrong", "");
    } else if (this.marks && moves.length > 0) {
      this.mark(this.marks[moves[0]].mark, this.marks[moves[0]].reason);
    }
  }

  note(response) {
    this.progress.note(this.task, response);
    this.feedback.textContent = response && !this.givesAnswers ? this.words.noted : "";
  }

  markAgainstKey(isRight) {
    if (this.givesAnswers) {
      this.mark(this.task.right === undefined ? "unknown" : isRight ? "right" : "wrong", this.task.reason ?? "");
    }
  }

  mark(mark, reason) {
    if (mark === "right") {
      this.progress.settle(this.task, "earned");
    } else if (mark === "wrong" && this.task.kind !== "win") {
      this.progress.settle(this.task, "spoiled");
    }
    const isLate = mark === "right" && this.progress.standings[this.task.page] !== "earned";
    this.feedback.replaceChildren(element("p", {className: mark}, [this.words[mark], reason, isLate ? this.words.noTick : ""].join(" ")));
    if (mark === "right") {
      this.feedback.append(element("div", {innerHTML: this.task.solution}));
    }
  }
}
