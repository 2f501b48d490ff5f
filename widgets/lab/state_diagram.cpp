#include "widgets/lab/state_diagram.hpp"

#include <numbers>

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPicture>
#include <QtMath>

#include "core/graph/planar/drawings.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

namespace {

constexpr int mostStatesDrawn = 16;
constexpr int mostTransitionsDrawn = 120;
constexpr int stateText = 14;
constexpr int eventTextSize = 13;

std::vector<QPointF> normalised(const Drawing& drawing) {
    const auto [left, right] = std::ranges::minmax(drawing, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(drawing, {}, &Point::y);
    const auto share = [](double value, double low, double high) {
        return high - low < 1e-6 ? 0.5 : (value - low) / (high - low);
    };
    std::vector<QPointF> places;
    for (const Point point : drawing) {
        places.emplace_back(share(point.x, left.x, right.x), share(point.y, top.y, bottom.y));
    }
    return places;
}

double leastGap(const std::vector<QPointF>& places) {
    constexpr double aspect = 2;
    double least = aspect;
    for (std::size_t one = 0; one < places.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const QPointF gap = places[one] - places[other];
            least = std::min(least, std::hypot(gap.x(), aspect * gap.y()));
        }
    }
    return least;
}

/// A few states go round a ring from the left. More are spread by their transitions.
std::vector<QPointF> layOut(const Machine& machine) {
    constexpr int mostOnRing = 4;
    constexpr int tries = 16;
    SimpleGraph graph{countOf(machine.states), {}};
    std::set<std::pair<int, int>> edges;
    for (const Machine::Transition& transition : machine.transitions) {
        if (transition.from != transition.to) {
            edges.insert(std::minmax(transition.from.value, transition.to.value));
        }
    }
    graph.edges.assign(edges.begin(), edges.end());
    if (graph.nodes <= mostOnRing || componentsOf(graph).size() > 1) {
        Drawing ring;
        for (int state = 0; state < graph.nodes; ++state) {
            const int seat =
                graph.nodes == 4 && state >= 2 && !edges.contains({1, 2}) ? 5 - state : state;
            const double angle = 2 * std::numbers::pi * seat / graph.nodes;
            ring.push_back({-std::cos(angle), -std::sin(angle)});
        }
        return normalised(ring);
    }
    Budget unlimited;
    std::vector<std::vector<QPointF>> candidates;
    candidates.reserve(tries);
    for (int seed = 0; seed < tries; ++seed) {
        candidates.push_back(normalised(stressDrawing(graph, seed, unlimited)));
    }
    return std::ranges::max(candidates, {}, leastGap);
}

QString labelOf(const Machine::Transition& transition) {
    QString text =
        transition.event.empty() ? "ε" : QString::fromStdString(eventText(transition.event));
    if (transition.by) {
        text = (transition.by == Side::First ? StateDiagram::tr("First: %1")
                                             : StateDiagram::tr("Second: %1"))
                   .arg(text);
    }
    if (transition.tempo) {
        text = StateDiagram::tr("%1 in %2").arg(text).arg(*transition.tempo);
    }
    return transition.phase ? StateDiagram::tr("%1 at phase %2").arg(text).arg(*transition.phase)
                            : text;
}

}  // namespace

StateDiagram::StateDiagram() {
    setMinimumSize(200, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void StateDiagram::showText(const QString& text) {
    diagram_ = {};
    places_.clear();
    text_ = text;
    update();
}

void StateDiagram::showDiagram(const Diagram& diagram, const Places& like) {
    const Machine& machine = diagram.machine;
    if (machine.states.empty() || countOf(machine.states) > mostStatesDrawn ||
        countOf(machine.transitions) > mostTransitionsDrawn) {
        showText(machine.states.empty()
                     ? tr("No play counts.")
                     : tr("States: %L1 · Transitions: %L2\nThese are too many to draw.")
                           .arg(machine.states.size())
                           .arg(machine.transitions.size()));
        return;
    }
    diagram_ = diagram;
    text_.clear();
    places_ = layOut(machine);
    if (std::ranges::all_of(machine.states, [&](const Machine::State& state) {
            return like.contains(state.name);
        })) {
        std::ranges::transform(machine.states, places_.begin(),
                               [&](const Machine::State& state) { return like.at(state.name); });
    }
    update();
}

StateDiagram::Places StateDiagram::places() const {
    Places named;
    for (std::size_t state = 0; state < places_.size(); ++state) {
        named[diagram_.machine.states[state].name] = places_[state];
    }
    return named;
}

QPointF StateDiagram::centreOf(MachineState state) const {
    const bool hasLoops =
        std::ranges::any_of(diagram_.machine.transitions,
                            [](const Machine::Transition& one) { return one.from == one.to; });
    const double rim = hasLoops ? std::min(58.0, height() / 4.0) : 22;
    const QRectF room = QRectF(rect()).adjusted(62, rim, -56, -rim);
    const QPointF place = places_[state.value];
    return room.topLeft() + QPointF(place.x() * room.width(), place.y() * room.height());
}

QRectF StateDiagram::boxOf(MachineState state) const {
    const double width =
        QFontMetricsF(boardFont(stateText))
            .horizontalAdvance(QString::fromStdString(diagram_.machine.states[state.value].name));
    QRectF box(0, 0, std::clamp(width + 16, 28.0, 130.0), 28);
    box.moveCenter(centreOf(state));
    return box;
}

std::vector<StateDiagram::Arrow> StateDiagram::arrows() const {
    const std::vector<Machine::Transition>& transitions = diagram_.machine.transitions;
    const auto isUndone = [&](const Machine::Transition& one) {
        const bool isSignal = one.event.starts_with('+') || one.event.starts_with('-');
        const std::string opposite =
            isSignal ? (one.event.front() == '+' ? "-" : "+") + one.event.substr(1) : "";
        const auto back =
            std::ranges::find(transitions, Machine::Transition{one.to, opposite, one.from});
        return (isSignal || one.event.empty()) && back != transitions.end() &&
               !diagram_.faults.contains(static_cast<int>(back - transitions.begin()));
    };
    std::map<std::tuple<MachineState, MachineState, bool, bool, bool>, QStringList> grouped;
    for (int index = 0; index < countOf(transitions); ++index) {
        const Machine::Transition& one = transitions[index];
        const bool faulty = diagram_.faults.contains(index);
        const bool bothWays = !faulty && !one.optional && one.from != one.to && isUndone(one);
        if (!bothWays) {
            grouped[{one.from, one.to, faulty, one.optional, false}] << labelOf(one);
        } else if (one.from < one.to) {
            grouped[{one.from, one.to, false, false, true}]
                << (one.event.empty() ? "ε" : "±" + QString::fromStdString(one.event.substr(1)));
        }
    }
    std::vector<Arrow> all;
    all.reserve(grouped.size());
    for (auto& [kind, labels] : grouped) {
        labels.removeDuplicates();
        all.push_back({std::get<0>(kind), std::get<1>(kind), std::get<2>(kind), std::get<3>(kind),
                       std::get<4>(kind), labels});
    }
    return all;
}

/// Lane 0 is straight, and each further one bends more to the arrow's left.
QPainterPath StateDiagram::pathOf(const Arrow& arrow, int lane) const {
    const QPointF from = centreOf(arrow.from);
    const QPointF to = centreOf(arrow.to);
    QPainterPath whole(from);
    if (arrow.from == arrow.to) {
        const bool above = (places_[arrow.from.value].y() <= 0.5) == (lane % 2 == 0);
        const double reach = above ? -46 : 46;
        whole.cubicTo(from + QPointF(-34, reach), from + QPointF(34, reach), to);
    } else {
        const QLineF normal = QLineF(from, to).normalVector().unitVector();
        whole.quadTo((from + to) / 2 + QPointF(normal.dx(), normal.dy()) * 26.0 * lane, to);
    }
    constexpr int samples = 120;
    QPolygonF outside;
    for (int sample = 0; sample <= samples; ++sample) {
        const QPointF point = whole.pointAtPercent(static_cast<double>(sample) / samples);
        if (!boxOf(arrow.from).adjusted(-1, -1, 1, 1).contains(point) &&
            !boxOf(arrow.to).adjusted(-1, -1, 1, 1).contains(point)) {
            outside << point;
        }
    }
    QPainterPath path;
    path.addPolygon(outside.size() < 2 ? QPolygonF({from, to + QPointF(1, 0)}) : outside);
    return path;
}

void StateDiagram::paintArrow(QPainter& painter, const Arrow& arrow,
                              const QPainterPath& path) const {
    const QColor plain =
        arrow.optional ? mixed(colours().panel, colours().muted, 0.6) : colours().muted;
    const QColor colour = arrow.faulty ? colours().bad : plain;
    painter.strokePath(
        path, QPen(colour, arrow.faulty ? 3 : 1.5, arrow.optional ? Qt::DashLine : Qt::SolidLine));
    for (const QPainterPath& way :
         arrow.bothWays ? std::vector{path, path.toReversed()} : std::vector{path}) {
        painter.save();
        painter.translate(way.currentPosition());
        painter.rotate(-way.angleAtPercent(1));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(QPolygonF({{2, 0}, {-8, -4.5}, {-8, 4.5}}));
        painter.restore();
    }
}

/// Slides along its arrow to where it covers least.
void StateDiagram::paintLabel(QPainter& painter, const Arrow& arrow, const QPainterPath& path,
                              std::vector<QRectF>& taken) const {
    const bool loop = arrow.from == arrow.to;
    const QString text = (arrow.faulty ? "✕ " : "") +
                         arrow.labels.join(loop && arrow.labels.size() <= 2 ? "\n" : ", ");
    painter.setFont(boardFont(eventTextSize, arrow.faulty ? QFont::Bold : QFont::Medium));
    const QSizeF size =
        painter.boundingRect(QRectF(0, 0, 150, 0), Qt::TextWordWrap, text).size() + QSizeF(6, 0);
    const auto boxAt = [&](double share) {
        QRectF box({}, size);
        const QPointF point = path.pointAtPercent(share);
        box.moveCenter(point + QPointF(0, loop ? std::copysign(size.height() / 2,
                                                               point.y() - centreOf(arrow.from).y())
                                               : 0));
        if (!loop && path.length() < size.width() + 26) {
            // Beside a short arrow, which it would hide.
            const double angle = qDegreesToRadians(path.angleAtPercent(share));
            box.translate(std::sin(angle) * (size.width() / 2 + 3),
                          std::cos(angle) * (size.height() / 2 + 2));
        }
        box.moveLeft(std::clamp(box.left(), 0.0, std::max(0.0, width() - size.width())));
        box.moveTop(std::clamp(box.top(), 0.0, std::max(0.0, height() - size.height())));
        return box;
    };
    const auto covered = [&](double share) {
        double area = 0;
        for (const QRectF& other : taken) {
            const QRectF both = other & boxAt(share);
            area += both.width() * both.height();
        }
        return area;
    };
    taken.push_back(
        boxAt(loop ? 0.5 : std::ranges::min({0.5, 0.38, 0.62, 0.27, 0.73}, {}, covered)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours().panel, 0.88));
    painter.drawRoundedRect(taken.back(), 5, 5);
    const QColor plain = arrow.optional ? colours().muted : colours().text;
    painter.setPen(arrow.faulty ? colours().bad : plain);
    painter.drawText(taken.back(), Qt::AlignCenter | Qt::TextWordWrap, text);
}

Picture StateDiagram::pictureOf(const Diagram& diagram) {
    const QSize size = countOf(diagram.machine.states) > 4 ? QSize(900, 560) : QSize(560, 300);
    StateDiagram drawn;
    drawn.colours_ = &Theme::light();
    drawn.resize(size);
    drawn.showDiagram(diagram);
    QPicture recording;
    QPainter painter(&recording);
    drawn.paintDiagram(painter);
    painter.end();
    return {size, [recording](QPainter& target, const PictureStyle&) {
                // A recording is played back at the resolution of the screen that it was made on.
                const double shrink =
                    static_cast<double>(recording.logicalDpiX()) / target.device()->logicalDpiX();
                target.scale(shrink, shrink);
                target.drawPicture(0, 0, recording);
            }};
}

void StateDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintDiagram(painter);
}

void StateDiagram::paintDiagram(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().muted);
    painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text_);
    if (places_.empty()) {
        return;
    }
    const std::vector<Arrow> all = arrows();
    std::vector<QPainterPath> paths;
    std::map<std::pair<MachineState, MachineState>, int> lanes;
    for (const Arrow& arrow : all) {
        const bool opposed =
            arrow.from != arrow.to && std::ranges::any_of(all, [&](const Arrow& other) {
                return other.from == arrow.to && other.to == arrow.from;
            });
        paths.push_back(pathOf(arrow, lanes[{arrow.from, arrow.to}]++ + (opposed ? 1 : 0)));
        paintArrow(painter, arrow, paths.back());
    }
    QPainterPath entry(QPointF(boxOf(MachineState(0)).left() - 20, centreOf(MachineState(0)).y()));
    entry.lineTo(entry.currentPosition() + QPointF(17, 0));
    paintArrow(painter, {}, entry);

    std::vector<QRectF> taken;
    painter.setFont(boardFont(stateText));
    for (MachineState state; state.value < countOf(places_); ++state.value) {
        const QString name = QString::fromStdString(diagram_.machine.states[state.value].name);
        const QColor colour = name.startsWith('?') ? colours().bad : colours().accent;
        taken.push_back(boxOf(state));
        painter.setPen(QPen(colour, 1.8));
        painter.setBrush(mixed(colours().panel, colour, 0.14));
        painter.drawRoundedRect(taken.back(), 14, 14);
        painter.setPen(colours().text);
        painter.drawText(taken.back(), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideRight, 120));
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        paintLabel(painter, all[index], paths[index], taken);
    }
    if (draggedFrom_) {
        painter.setPen(QPen(colours().accent, 2.5));
        painter.drawLine(centreOf(*draggedFrom_), pointer_);
    }
}

std::optional<MachineState> StateDiagram::stateAt(QPointF position) const {
    for (MachineState state; state.value < countOf(places_); ++state.value) {
        if (boxOf(state).adjusted(-5, -5, 5, 5).contains(position)) {
            return state;
        }
    }
    return std::nullopt;
}

void StateDiagram::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    draggedFrom_ = editable_ ? stateAt(pointer_) : std::nullopt;
}

void StateDiagram::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
}

void StateDiagram::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<MachineState> from = std::exchange(draggedFrom_, std::nullopt)) {
        emit dragged(*from, stateAt(event->position()));
    }
    update();
}

}  // namespace gadgetry
