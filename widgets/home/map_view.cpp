#include "widgets/home/map_view.hpp"

#include <QMenu>
#include <QPainterPath>

#include "core/catalog.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

constexpr int keyHeight = 36;

/// The dashes repeat what the colour says.
QPen penOf(Hardness hardness, double width) {
    const std::array tints = {Tint(3), Tint(2), Tint(5)};
    const std::array styles = {Qt::DotLine, Qt::DashLine, Qt::SolidLine};
    const auto index = static_cast<std::size_t>(hardness);
    return {theme().tint(tints[index]), width, styles[index], Qt::RoundCap};
}

QString theoremsOf(const MapArrow& arrow) {
    QString citation = QString::fromStdString(arrow.routes.front()->citation);
    if (arrow.routes.size() > 1) {
        return MapView::tr("%1\nFurther routes: %2").arg(citation).arg(arrow.routes.size() - 1);
    }
    const qsizetype comma = citation.lastIndexOf(", ");
    return comma < 0 ? citation : citation.replace(comma + 1, 1, '\n');
}

}  // namespace

MapView::MapView() {
    setMinimumSize(760, 480);
    for (const std::vector<const Game*>& column : map_.columns) {
        for (const Game* game : column) {
            std::vector<const Route*> touching;
            for (const Route& route : routes()) {
                const std::vector<const Game*> path = gamesAlong(route);
                if (!route.faulty && path.size() > 1 &&
                    (path.front() == game || path.back() == game)) {
                    touching.push_back(&route);
                }
            }
            QPushButton* node = nodes_[game] =
                makeChooser(QString::fromStdString("node " + game->descriptor().id),
                            translated(game->descriptor().name), touching);
            node->setProperty("role", "node");
            node->setToolTip(asToolTip(translated(game->descriptor().summary)));
        }
    }
    for (const MapArrow& arrow : map_.arrows) {
        labels_.push_back(
            makeChooser(QString::fromStdString("arrow " + arrow.from->descriptor().id + " " +
                                               arrow.to->descriptor().id),
                        theoremsOf(arrow), arrow.routes));
        labels_.back()->setProperty("role", "theorem");
    }
}

QPushButton* MapView::makeChooser(const QString& name, const QString& text,
                                  const std::vector<const Route*>& offered) {
    auto* menu = new QMenu(this);
    const auto light = [this](std::vector<const Game*> path) {
        lit_ = std::move(path);
        update();
    };
    for (const Route* route : offered) {
        const QString label =
            tr("%1 → %2  (%3)")
                .arg(translated(findGame(route->sourceGame)->descriptor().name),
                     translated(route->name), QString::fromStdString(route->citation));
        connect(
            menu->addAction(asButtonText(label), this, [this, route] { emit routeChosen(route); }),
            &QAction::hovered, this, [light, route] { light(gamesAlong(*route)); });
    }
    connect(menu, &QMenu::aboutToHide, this, [light] { light({}); });
    auto* button = new QPushButton(asButtonText(text), this);
    button->setObjectName(name);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [button, menu] {
        menu->actions().size() == 1 ? menu->actions().front()->trigger()
                                    : menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    const auto put = [](QWidget* widget, QPointF centre) {
        widget->adjustSize();
        widget->move(centre.toPoint() - widget->rect().center());
    };
    // The second column is the fullest, and the others stand beside what they are joined to.
    const std::vector<const Game*>& middle = map_.columns.at(1);
    for (int row = 0; row < countOf(middle); ++row) {
        put(nodes_[middle[row]],
            {width() * 0.58, (height() - keyHeight) * (row + 0.5) / countOf(middle)});
    }
    constexpr double margin = 90;
    constexpr double leastGap = 76;
    double lowest = -leastGap / 2;
    for (const Game* source : map_.columns.front()) {
        double sum = 0;
        for (const MapArrow& arrow : map_.arrows) {
            sum += arrow.from == source ? nodes_[arrow.to]->geometry().center().y() : 0;
        }
        const auto arrows = std::ranges::count(map_.arrows, source, &MapArrow::from);
        const bool shares = arrows == 1 && source != map_.columns.front().front();
        lowest = std::max(lowest + leastGap, sum / std::max(1.0, static_cast<double>(arrows)) -
                                                 (shares ? leastGap / 2 : 0));
        put(nodes_[source], {margin, lowest});
    }
    for (const MapArrow& arrow : map_.arrows) {
        if (std::ranges::count(middle, arrow.from) > 0) {
            put(nodes_[arrow.to],
                QPointF(width() - margin * 0.7, nodes_[arrow.from]->geometry().center().y()));
        }
    }
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        const MapArrow& arrow = map_.arrows[index];
        const bool fansOut = std::ranges::count(map_.arrows, arrow.from, &MapArrow::from) > 1;
        put(labels_[index], lineOf(arrow).pointAt(fansOut ? 0.55 : 0.47));
    }
}

QLineF MapView::lineOf(const MapArrow& arrow) const {
    const QRectF from = nodes_.at(arrow.from)->geometry();
    const QRectF to = nodes_.at(arrow.to)->geometry();
    // Arrows into one game end one above the other.
    const double shift = std::clamp((from.center().y() - to.center().y()) / 12, -12.0, 12.0);
    return {from.right() + 4, from.center().y(), to.left() - 6, to.center().y() + shift};
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MapArrow& arrow : map_.arrows) {
        const QLineF line = lineOf(arrow);
        if (!std::ranges::search(lit_, std::array{arrow.from, arrow.to}).empty()) {
            painter.setPen(QPen(theme().glow, 12, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(line);
        }
        QPen pen = penOf(arrow.hardness, 2.5);
        painter.setPen(pen);
        painter.drawLine(line);
        pen.setStyle(Qt::SolidLine);
        painter.setPen(pen);
        for (const double turn : {155.0, -155.0}) {
            painter.drawLine(QLineF::fromPolar(11, line.angle() + turn).translated(line.p2()));
        }
    }
    for (const auto& [game, node] : nodes_) {
        painter.setPen(penOf(hardnessOf(*game), 2.5));
        painter.drawRoundedRect(QRectF(node->geometry()).adjusted(-1.5, -1.5, 1.5, 1.5), 9, 9);
    }
    paintKey(painter);
}

void MapView::paintKey(QPainter& painter) const {
    const std::array names = {tr("P-hard"), tr("NP-hard"), tr("PSPACE-hard")};
    QPointF at(20, height() - keyHeight / 2.0);
    for (const Hardness hardness : {Hardness::P, Hardness::NP, Hardness::PSpace}) {
        const QString& name = names[static_cast<std::size_t>(hardness)];
        painter.setPen(penOf(hardness, 2.5));
        painter.drawLine(at, at + QPointF(34, 0));
        painter.setPen(theme().text);
        painter.drawText(at + QPointF(42, 5), name);
        at.rx() += 70 + fontMetrics().horizontalAdvance(name);
    }
    painter.setPen(theme().muted);
    painter.drawText(QRectF(at.x(), height() - keyHeight, width() - at.x() - 20, keyHeight),
                     Qt::AlignRight | Qt::AlignVCenter,
                     tr("Click a game or a theorem to watch it."));
}

}  // namespace gadgetry
