#include "widgets/canvas/hand_tray.hpp"

#include <QMouseEvent>

#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

constexpr int handIconSize = 38;

QIcon handIcon(const Look& look, int count, bool offered, bool hinted) {
    return paintedIcon([=](QPainter& painter, const QRectF& box, QIcon::Mode) {
        if (hinted) {
            painter.fillRect(box, faded(theme().glow, 0.7));
        }
        painter.setOpacity(count == 0 ? 0.12 : (offered ? 1 : 0.8));
        paintArt(painter, look, box, theme());
        painter.setOpacity(1);
        if (count > 1) {
            const QRectF badge(box.center() + QPointF(box.width(), box.height()) * 0.08,
                               box.bottomRight());
            painter.setPen(Qt::NoPen);
            painter.setBrush(offered ? theme().accent : theme().muted);
            painter.drawEllipse(badge);
            painter.setPen(theme().panel);
            painter.setFont(
                boardFont(qRound(badge.height() * (count > 9 ? 0.55 : 0.75)), QFont::Bold));
            painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, QString::number(count));
        }
    });
}

}  // namespace

bool HandTray::arrangeFor(const Board& start, const Palette& palette) {
    clearLayout(row_);
    row_->setContentsMargins(0, 0, 0, 0);
    row_->setSpacing(0);
    places_.clear();
    palette_ = &palette;
    const int variants = palette.stacksFreely ? countOf(palette.pieces.front().variants) : 0;
    for (int variant = 0; variant < variants; ++variant) {
        if (variant > 0) {
            row_->addWidget(new QWidget, 1);
        }
        for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
            if (!start.setting(handKey({kind, variant}))) {
                continue;
            }
            const QString name = tr("%1: %2").arg(translated(palette[kind].variants[variant]),
                                                  translated(palette[kind].name));
            auto* button = new QToolButton;
            button->setObjectName(QString::fromStdString(handKey({kind, variant})));
            button->setProperty("role", "tile");
            button->setAccessibleName(name);
            button->setToolTip(asToolTip(name + "\n" + translated(palette[kind].help)));
            button->setIconSize({handIconSize, handIconSize});
            button->setMinimumWidth(handIconSize / 2);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QToolButton::clicked, this, [=, this] {
                button->setChecked(false);
                emit clicked(ElementId::hand(kind.value, variant));
            });
            button->installEventFilter(this);
            row_->addWidget(button);
            places_.emplace_back(Piece{kind, variant}, button);
        }
    }
    return !places_.empty();
}

bool HandTray::hasPlaceForAllOf(const Board& board, const Palette& palette) const {
    const int variants = palette.stacksFreely ? countOf(palette.pieces.front().variants) : 0;
    for (int index = 0; index < variants * countOf(palette.pieces); ++index) {
        const Piece piece{PieceKind(index / variants), index % variants};
        const auto isIt = [&](const auto& place) { return place.first == piece; };
        if (board.setting(handKey(piece)) && std::ranges::none_of(places_, isIt)) {
            return false;
        }
    }
    return true;
}

/// A press that leaves its button has become a drag.
bool HandTray::eventFilter(QObject* watched, QEvent* event) {
    const auto place = std::ranges::find_if(
        places_, [watched](const auto& entry) { return entry.second == watched; });
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr || place == places_.end()) {
        return false;
    }
    const auto [piece, button] = *place;
    if (event->type() == QEvent::MouseMove && mouse->buttons() == Qt::LeftButton &&
        (isDragging_ || !button->rect().contains(mouse->pos()))) {
        isDragging_ = true;
        button->setDown(false);
        emit dragged(ElementId::hand(piece.kind.value, piece.variant), mouse->globalPosition());
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(isDragging_, false)) {
        emit dropped(mouse->globalPosition());
    }
    return false;
}

void HandTray::showHands(const Board& board) {
    Overlay all;
    for (const auto& [piece, button] : places_) {
        all.targets.push_back({ElementId::hand(piece.kind.value, piece.variant)});
    }
    showHands(board, all);
}

void HandTray::showHands(const Board& board, const Overlay& overlay) {
    for (const auto& [piece, button] : places_) {
        const ElementId element = ElementId::hand(piece.kind.value, piece.variant);
        const bool held = overlay.selection.contains(element);
        const bool offered =
            held || std::ranges::count(overlay.targets, element, &Target::element) > 0;
        button->setIcon(handIcon(palette_->look(piece), board.setting(handKey(piece)).value_or(0),
                                 offered, std::ranges::count(overlay.hint, element) > 0));
        button->setChecked(held);
    }
}

}  // namespace gadgetry
