#include "widgets/lab/contract_box.hpp"

#include "widgets/canvas/arrows.hpp"
#include "widgets/canvas/tags.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

using Way = ContractPicture::Way;

constexpr QRectF rimOfBox(44, 44, 148, 86);
constexpr int badgePixels = 12;

QString shortened(const std::string& name, int pixels, int width) {
    return QFontMetrics(boardFont(pixels))
        .elidedText(QString::fromStdString(name), Qt::ElideRight, width);
}

QColor colourOfState(MachineState state, const Theme& theme) {
    return theme.tint(Tint(state.value + 1));
}

QPointF placeOnRim(const ContractPicture::RimPort& port) {
    return rimOfBox.center() +
           QPointF(port.place.x * rimOfBox.width(), port.place.y * rimOfBox.height()) / 2;
}

QPointF inwardAt(const ContractPicture::RimPort& port) {
    return std::abs(port.place.x) > std::abs(port.place.y) ? QPointF(-port.place.x, 0)
                                                           : QPointF(0, -port.place.y);
}

/// `lane` moves it to its own right, away from an arrow between the same ports.
QPainterPath pathOfWay(const ContractPicture& picture, const Way& way, int lane) {
    constexpr double gap = 7;
    const ContractPicture::RimPort& from = picture.ports[way.from];
    const ContractPicture::RimPort& to = picture.ports[way.to];
    const QPointF inward = inwardAt(from);
    const QPointF right(-inward.y(), inward.x());
    const QPointF rightAtEnd(inwardAt(to).y(), -inwardAt(to).x());
    if (way.from == way.to) {
        const QPointF port = placeOnRim(from) + inward * gap;
        const double reach = 30 + 10 * lane;
        QPainterPath loop(port + right * 5);
        loop.cubicTo(port + inward * reach + right * 20, port + inward * reach - right * 20,
                     port - right * 6);
        return loop;
    }
    const QPointF start = placeOnRim(from) + inward * gap + right * gap * lane;
    const QPointF end = placeOnRim(to) + inwardAt(to) * gap + rightAtEnd * gap * lane;
    // Between ports on one side there is the whole depth of the box to spread in.
    const double length = QLineF(start, end).length();
    const double pull = inward == inwardAt(to) ? std::min(95.0, 0.9 * length + 14 * lane)
                                               : std::min(42.0, 16 + length / 3);
    QPainterPath path(start);
    path.cubicTo(start + inward * pull, end + inwardAt(to) * pull, end);
    return path;
}

struct PlacedBadge {
    QString text;
    QRectF box;
};

/// A way that breaks no contract has the colour of the state that it leads to.
QColor colourOfWay(const Way& way, const Theme& theme) {
    return signOf(way.mark).isEmpty() && way.next.size() == 1
               ? colourOfState(way.next.front(), theme)
               : colourOf(way.mark, theme);
}

/// As near to the arrow's tip as it can stand without covering another badge. Where it cannot, and
/// the same badge is there already, the arrow's colour has to do.
void paintBadge(QPainter& painter, const QString& text, const QColor& colour,
                const QPainterPath& path, bool inMiddle, std::vector<PlacedBadge>& taken,
                const Theme& theme) {
    const auto covered = [&](const QRectF& box) {
        double area = 0;
        for (const PlacedBadge& other : taken) {
            const QRectF both = other.box & box;
            area += both.width() * both.height();
        }
        return area;
    };
    const bool isRepeated = std::ranges::count(taken, text, &PlacedBadge::text) > 0;
    std::vector<QRectF> places;
    for (const double aside :
         isRepeated ? std::vector{0.0} : std::vector{0.0, -10.0, 10.0, -20.0, 20.0}) {
        for (const double share : {inMiddle ? 0.5 : 0.68, 0.55, 0.42, 0.3, 0.8, 0.18}) {
            QRectF& box = places.emplace_back(QPointF(), tagSize(text, badgePixels));
            box.moveCenter(path.pointAtPercent(share) + QPointF(0, aside));
            box.moveLeft(std::max(rimOfBox.left() + 14,
                                  std::min(box.left(), rimOfBox.right() - 16 - box.width())));
            box.moveTop(std::clamp(box.top(), rimOfBox.top(), rimOfBox.bottom() - box.height()));
        }
    }
    const QRectF best = std::ranges::min(places, {}, covered);
    if (isRepeated && covered(best) > 0) {
        return;
    }
    taken.push_back({text, best});
    painter.save();
    painter.translate(taken.back().box.center());
    drawTag(painter, text, badgePixels, colour, theme);
    painter.restore();
}

void paintRim(QPainter& painter, const ContractPicture& picture, const QColor& colour,
              const Theme& theme) {
    constexpr int namePixels = 13;
    painter.setPen(QPen(colour, 1.8));
    painter.setBrush(mixed(theme.panel, colour, 0.06));
    painter.drawRoundedRect(rimOfBox, 8, 8);
    painter.setFont(boardFont(namePixels));
    for (const ContractPicture::RimPort& port : picture.ports) {
        const QPointF outward = -inwardAt(port);
        // Beside the box, where there is little room, each word has a line.
        QStringList lines = QString::fromStdString(port.name).split(outward.x() == 0 ? '\n' : ' ');
        if (lines.size() > 2) {
            lines = {lines.join(' ')};
        }
        for (QString& line : lines) {
            line = shortened(line.toStdString(), namePixels, outward.x() == 0 ? 64 : 38);
        }
        const QString name = lines.join('\n');
        QRectF label({}, QFontMetricsF(painter.font()).size(0, name));
        label.moveCenter(placeOnRim(port) +
                         QPointF(outward.x() * (label.width() / 2 + 6), outward.y() * 11));
        painter.setPen(theme.text);
        painter.setBrush(theme.text);
        painter.drawEllipse(placeOnRim(port), 2.5, 2.5);
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, name);
    }
}

}  // namespace

QColor colourOf(ContractPicture::Mark mark, const Theme& theme) {
    const std::array colours = {theme.text, theme.muted, theme.warning, theme.bad};
    return colours[static_cast<std::size_t>(mark)];
}

QString signOf(ContractPicture::Mark mark) {
    constexpr std::array signs = {"", "", "? ", "✕ "};
    return signs[static_cast<std::size_t>(mark)];
}

void paintContractBox(QPainter& painter, const ContractPicture& picture,
                      const ContractPicture::Box& box, const Theme& theme) {
    const bool hasName = !picture.stateNames.empty();
    paintRim(painter, picture, hasName ? colourOfState(box.state, theme) : theme.neutral, theme);
    // An only state needs no name.
    if (picture.stateNames.size() > 1) {
        const QString name = shortened(picture.stateNames[box.state.value], 13, 150);
        painter.save();
        painter.translate(rimOfBox.center().x(), 12);
        drawTag(painter,
                box.state.value == 0 ? translated(msg("lab", "%1 (start)").arg(name.toStdString()))
                                     : name,
                13, colourOfState(box.state, theme), theme);
        painter.restore();
    }
    std::vector<QPainterPath> paths;
    std::map<std::pair<std::size_t, std::size_t>, int> lanes;
    for (const Way& way : box.ways) {
        const bool isOpposed =
            way.from != way.to && std::ranges::any_of(box.ways, [&](const Way& other) {
                return other.from == way.to && other.to == way.from;
            });
        paths.push_back(pathOfWay(picture, way, lanes[{way.from, way.to}]++ + (isOpposed ? 1 : 0)));
        const bool isAllowed = way.mark == ContractPicture::Mark::Allowed;
        const QPen pen(colourOfWay(way, theme), isAllowed ? 1.5 : 2.4,
                       isAllowed ? Qt::DashLine : Qt::SolidLine);
        drawArrow(painter, paths.back(), pen);
        if (way.isTwoWay) {
            drawArrow(painter, paths.back().toReversed(),
                      QPen(pen.color(), pen.widthF(), Qt::NoPen));
        }
    }
    std::vector<PlacedBadge> taken;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const Way& way = box.ways[index];
        QStringList names;
        for (const MachineState next : way.next) {
            names << shortened(picture.stateNames[next.value], badgePixels, 70);
        }
        const QString text =
            (signOf(way.mark) + names.mid(0, 2).join(" | ") + (names.size() > 2 ? " …" : ""))
                .trimmed();
        if (text.isEmpty()) {
            continue;
        }
        const QColor plain =
            names.size() == 1 ? colourOfState(way.next.front(), theme) : theme.neutral;
        paintBadge(painter, text, signOf(way.mark).isEmpty() ? plain : colourOf(way.mark, theme),
                   paths[index], way.isTwoWay || way.from == way.to, taken, theme);
    }
}

}  // namespace gadgetry
