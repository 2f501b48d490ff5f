#include "widgets/demonstration/step_list.hpp"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

StepList::StepList() {
    setObjectName("playSteps");
    setAccessibleName(tr("The steps of the play"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit stepChosen(link.fragment().toInt()); });
}

void StepList::showPlay(const Demonstration& shown, int position) {
    title_ = translated(shown.title);
    caption_ = translated(shown.caption);
    steps_ = shown.play.steps;
    position_ = position;
    isAlarming_ =
        shown.kind == Demonstration::Kind::Cheat || shown.kind == Demonstration::Kind::Failure;
    if (shown.kind == Demonstration::Kind::Cheat) {
        title_ = tr("Cheat: %1").arg(title_);
    }
    render();
}

void StepList::showNote(const QString& title, const QString& text) {
    title_ = title;
    caption_ = text;
    steps_.clear();
    isAlarming_ = false;
    render();
}

void StepList::render() {
    const Theme& colours = theme();
    QString html = QString(
                       "<p style='font-weight:600; margin:0; color:%1'>%2</p>"
                       "<p style='margin-top:2px; margin-bottom:4px'>%3</p>"
                       "<table width='100%' cellspacing='0' cellpadding='3'>")
                       .arg((isAlarming_ ? colours.bad : colours.accent).name(),
                            title_.toHtmlEscaped(), caption_.toHtmlEscaped().replace('\n', "<br>"));
    for (int number = 1; number <= countOf(steps_); ++number) {
        const PlayStep& step = steps_[number - 1];
        const bool isCurrent = number == position_;
        html += QString(
                    "<tr bgcolor='%1'><td width='22' style='font-weight:700; color:%2'>%3</td>"
                    "<td><a name='%4' href='#%4' style='text-decoration:none; color:%5'>%6</a>"
                    "</td></tr>")
                    .arg((isCurrent ? colours.accentSoft : colours.panel).name(),
                         (step.isStop ? colours.bad : colours.tint(Tint(2))).name(),
                         step.isStop ? "✕" : QString::number(number), QString::number(number),
                         (number <= position_ ? colours.text : colours.muted).name(),
                         translated(step.text).toHtmlEscaped());
    }
    const int scrolled = position_ == 0 ? 0 : verticalScrollBar()->value();
    setHtml(html + "</table>");
    verticalScrollBar()->setValue(scrolled);
    if (position_ > 0 && !steps_.empty()) {
        // The title and the caption come first, and a step has two cells.
        const int blocksBefore = document()->blockCount() - 1 - 2 * countOf(steps_);
        QTextCursor cursor(document()->findBlockByNumber(blocksBefore + 2 * position_ - 1));
        cursor.movePosition(QTextCursor::EndOfBlock);
        setTextCursor(cursor);
        ensureCursorVisible();
    }
}

void StepList::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        render();
    }
}

}  // namespace gadgetry
