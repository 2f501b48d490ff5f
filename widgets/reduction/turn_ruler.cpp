#include "widgets/reduction/turn_ruler.hpp"

#include <algorithm>

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

namespace {

constexpr int rulerHeight = 46;
constexpr double headingWidth = 58;

}  // namespace

TurnRuler::TurnRuler() {
    setObjectName("turnRuler");
    setAccessibleName(tr("Turns"));
    setFixedHeight(rulerHeight);
    hide();
}

void TurnRuler::setSpans(std::vector<TurnSpan> spans) {
    spans_ = std::move(spans);
    turnCount_ = 0;
    for (const TurnSpan& span : spans_) {
        turnCount_ += span.turns;
    }
    setVisible(!spans_.empty());
    setTurn(0);
}

void TurnRuler::setTurn(int turn) {
    turn_ = turn;
    update();
}

double TurnRuler::fittingCellWidth() const {
    const QFontMetricsF metrics(boardFont(leastTextPixels));
    double least = 30;
    for (const TurnSpan& span : spans_) {
        least =
            std::max(least, (metrics.horizontalAdvance(translated(span.label)) + 8) / span.turns);
    }
    return std::clamp((width() - headingWidth - 8) / std::max(1, turnCount_), least, least + 34);
}

double TurnRuler::leftOf(int index) const {
    const double room = width() - headingWidth - 8;
    const double hidden = std::clamp(turn_ * cellWidth_ - room / 2, 0.0,
                                     std::max(0.0, turnCount_ * cellWidth_ - room));
    return headingWidth + index * cellWidth_ - hidden;
}

void TurnRuler::paintEvent(QPaintEvent* /*event*/) {
    cellWidth_ = fittingCellWidth();
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boardFont(12));
    painter.setPen(theme().muted);
    painter.drawText(QRectF(10, 22, headingWidth - 10, 20), Qt::AlignVCenter, tr("Turns"));
    painter.setClipRect(QRectF(headingWidth, 0, width(), height()));

    // A cell that has scrolled half out of view stays blank.
    const auto write = [&](const QRectF& box, const QString& text) {
        if (box.left() >= headingWidth && box.right() <= width()) {
            painter.drawText(box, Qt::AlignCenter, text);
        }
    };
    int index = 0;
    for (const TurnSpan& span : spans_) {
        const QRectF band(leftOf(index) + 1, 4, span.turns * cellWidth_ - 2, 17);
        const QColor colour = theme().tint(span.tint);
        painter.setPen(span.free ? QPen(colour, 1, Qt::DashLine) : QPen(Qt::NoPen));
        painter.setBrush(span.free ? QBrush() : QBrush(colour));
        painter.drawRoundedRect(band, 5, 5);
        painter.setPen(span.free ? theme().text : theme().onAccent);
        painter.setFont(boardFont(leastTextPixels));
        write(band, translated(span.label));
        for (const int end = index + span.turns; index < end; ++index) {
            const QRectF cell(leftOf(index) + 1, 23, cellWidth_ - 2, 19);
            const bool now = index + 1 == turn_;
            painter.setPen(Qt::NoPen);
            painter.setBrush(now ? theme().accent : theme().hover);
            painter.drawRoundedRect(cell, 5, 5);
            const QColor plain = index + 1 < turn_ ? theme().muted : theme().text;
            painter.setPen(now ? theme().onAccent : plain);
            painter.setFont(boardFont(12));
            write(cell, QString::number(index + 1));
        }
    }
}

bool TurnRuler::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    int end = 0;
    const auto span = std::ranges::find_if(
        spans_, [&](const TurnSpan& next) { return leftOf(end += next.turns) > help->pos().x(); });
    QToolTip::showText(help->globalPos(),
                       span == spans_.end() ? QString() : asToolTip(translated(span->help)), this);
    return true;
}

}  // namespace gadgetry
