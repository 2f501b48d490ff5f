#include "widgets/home/map_view.hpp"

#include <QMenu>
#include <QPainterPath>

#include "widgets/common/art.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/home/hardness_names.hpp"

namespace gadgetry {

namespace {

constexpr int keyHeight = 36;
constexpr int tallestNode = 40;
constexpr int arrowheadRoom = 26;
/// In lanes. The labels of arrows into the last column have two lines.
constexpr double onwardLane = 1.25;

/// The dashes repeat what the colour says.
QPen penOf(Hardness hardness, double width) {
    const std::array tints = {Tint(6), Tint(1), Tint(3), Tint(2),
                              Tint(4), Tint(8), Tint(5), Tint(0)};
    const std::array<QList<qreal>, tints.size()> dashes = {
        {{4, 2, 1, 2, 1, 2}, {4, 2, 1, 2}, {1, 2}, {4, 2}, {9, 3}, {1, 2, 1, 6}, {}, {}}};
    const auto index = static_cast<std::size_t>(hardness);
    QPen pen(theme().tint(tints[index]), width, Qt::SolidLine, Qt::RoundCap);
    pen.setDashPattern(dashes[index]);
    return pen;
}

void paintArrowhead(QPainter& painter, QLineF lastStretch) {
    for (const double turn : {155.0, -155.0}) {
        painter.drawLine(
            QLineF::fromPolar(11, lastStretch.angle() + turn).translated(lastStretch.p2()));
    }
}

void centreOn(QWidget* widget, QPointF centre) {
    widget->adjustSize();
    widget->move(centre.toPoint() - widget->rect().center());
}

/// Only the first gap is wide enough for a citation on one line.
QString theoremsOf(const MapArrow& arrow, bool inFirstGap) {
    QString citation = QString::fromStdString(arrow.routes.front()->citation);
    if (const qsizetype comma = citation.lastIndexOf(", "); comma >= 0 && !inFirstGap) {
        citation.replace(comma + 1, 1, '\n');
    }
    return arrow.routes.size() > 1 ? citation + QString(" (+%1)").arg(arrow.routes.size() - 1)
                                   : citation;
}

}  // namespace

MapView::MapView(const Catalog& catalog) : map_(routeMap(catalog)) {
    setMinimumSize(760, 620);
    for (const std::vector<const Game*>& column : map_.columns) {
        for (const Game* game : column) {
            std::vector<const Route*> touching;
            for (const Route& route : catalog.routes()) {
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
                        theoremsOf(arrow, std::ranges::count(map_.columns.front(), arrow.from) > 0),
                        arrow.routes));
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
                .arg(translated(route->source().descriptor().name), translated(route->name),
                     QString::fromStdString(route->citation));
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
    // Each arrow into the second column has a lane to itself, and its label lies on that lane.
    const std::vector<const Game*>& middle = map_.columns.at(1);
    const auto laneInto = [this](const Game* game) {
        return std::ranges::count(map_.arrows, game, &MapArrow::from) == 1 ? onwardLane : 1.0;
    };
    double lanes = 0;
    for (const MapArrow& arrow : map_.arrows) {
        lanes += std::ranges::count(middle, arrow.to) > 0 ? laneInto(arrow.to) : 0;
    }
    const double laneHeight = (height() - keyHeight - 8.0) / lanes;
    for (const auto& [game, node] : nodes_) {
        node->setFixedHeight(std::min(tallestNode, static_cast<int>(laneHeight) - 8));
    }
    double top = 4;
    lanes_.assign(map_.arrows.size(), 0);
    for (const Game* game : middle) {
        const double first = top;
        const double own = laneHeight * laneInto(game);
        for (const Game* source : map_.columns.front()) {
            for (std::size_t index = 0; index < lanes_.size(); ++index) {
                if (map_.arrows[index].from == source && map_.arrows[index].to == game) {
                    lanes_[index] = std::exchange(top, top + own) + own / 2;
                }
            }
        }
        centreOn(nodes_[game], {width() * 0.585, (first + top) / 2});
        const auto onward =
            static_cast<double>(std::ranges::count(map_.arrows, game, &MapArrow::from));
        // Many hang down, clear of the labels of the game above.
        const double step = laneHeight * onwardLane;
        double lane = (first + top - (onward > 2 ? 0 : onward - 1) * step) / 2;
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            if (map_.arrows[index].from == game) {
                lanes_[index] = std::exchange(lane, lane + step);
                centreOn(nodes_[map_.arrows[index].to], {width() - 84.0, lanes_[index]});
            }
        }
    }
    for (const Game* source : map_.columns.front()) {
        double sum = 0;
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            sum += map_.arrows[index].from == source ? lanes_[index] : 0;
        }
        const auto arrows = std::ranges::count(map_.arrows, source, &MapArrow::from);
        centreOn(nodes_[source], {84, sum / std::max(1.0, static_cast<double>(arrows))});
    }
    placeLabels();
}

void MapView::placeLabels() {
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        const QPolygonF course = courseOf(index);
        QPushButton* label = labels_[index];
        centreOn(label, (course[1] + course[2]) / 2);
        // A long one in the first gap makes way for its arrowhead.
        if (std::ranges::count(map_.columns.at(1), map_.arrows[index].to) > 0) {
            const int end = qRound(course[3].x()) - arrowheadRoom;
            label->move(std::min(label->x(), end - label->width()), label->y());
        }
    }
}

QPolygonF MapView::courseOf(std::size_t arrow) const {
    const QRectF from = nodes_.at(map_.arrows[arrow].from)->geometry();
    const QRectF to = nodes_.at(map_.arrows[arrow].to)->geometry();
    const double lane = lanes_[arrow];
    // Arrows at one game begin and end one above the other.
    const auto levelAt = [lane](const QRectF& node) {
        return node.center().y() + std::clamp((lane - node.center().y()) / 5, -10.0, 10.0);
    };
    const bool isFirstGap = from.left() < width() / 4.0;
    return QPolygonF({{from.right() + 5, levelAt(from)},
                      {isFirstGap ? width() * 0.28 : from.right() + 16, lane},
                      {isFirstGap ? width() * 0.465 : to.left() - 16, lane},
                      {to.left() - 6, levelAt(to)}});
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const MapArrow& arrow = map_.arrows[index];
        const QPolygonF course = courseOf(index);
        if (!std::ranges::search(lit_, std::array{arrow.from, arrow.to}).empty() ||
            !std::ranges::search(lit_, std::array{arrow.to, arrow.from}).empty()) {
            painter.setPen(QPen(theme().glow, 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(course);
        }
        QPen pen = penOf(arrow.hardness, 2.5);
        painter.setPen(pen);
        painter.drawPolyline(course);
        pen.setStyle(Qt::SolidLine);
        painter.setPen(pen);
        paintArrowhead(painter, {course[2], course[3]});
        if (arrow.bothWays) {
            paintArrowhead(painter, {course[1], course[0]});
        }
    }
    for (const auto& [game, node] : nodes_) {
        // A rule file does not say how hard it is, but the arrow that reaches it does.
        const auto arrow = std::ranges::find(map_.arrows, game, &MapArrow::to);
        const Hardness stated = game->descriptor().hardness;
        painter.setPen(penOf(
            stated == Hardness::Unstated && arrow != map_.arrows.end() ? arrow->hardness : stated,
            2.5));
        painter.drawRoundedRect(QRectF(node->geometry()).adjusted(-1.5, -1.5, 1.5, 1.5), 9, 9);
    }
    paintKey(painter);
}

void MapView::paintKey(QPainter& painter) const {
    QPointF at(20, height() - keyHeight / 2.0);
    for (const Hardness hardness : {Hardness::InL, Hardness::NL, Hardness::P, Hardness::NP,
                                    Hardness::SigmaTwo, Hardness::PiTwo, Hardness::PSpace}) {
        const QString name = nameOf(hardness);
        painter.setPen(penOf(hardness, 2.5));
        painter.drawLine(at, at + QPointF(30, 0));
        painter.setPen(theme().text);
        painter.drawText(at + QPointF(36, 5), name);
        at.rx() += 48 + fontMetrics().horizontalAdvance(name);
    }
    painter.setPen(theme().muted);
    painter.drawText(QRectF(16, 12, width() * 0.17, height() / 5.0), Qt::TextWordWrap,
                     tr("Click a game or a theorem to watch it. (+2) means two more routes."));
}

}  // namespace gadgetry
