#include "widgets/export/charts.hpp"

#include <algorithm>
#include <cmath>

#include <QLocale>

#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

/// 1, 2 or 5 times a power of ten, so that about five of them reach `most`.
double tickFor(double most) {
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, most / 5))));
    for (const double factor : {1, 2, 5}) {
        if (most / (power * factor) <= 6) {
            return power * factor;
        }
    }
    return power * 10;
}

struct StrategyRow {
    int depth;
    QString text;
    /// The row that it branches from.
    int parent;
};

class StrategyOutline {
public:
    StrategyOutline(Match& match, Replier reply, Side winner)
        : match_(match), reply_(std::move(reply)), winner_(winner) {}

    std::vector<StrategyRow> rows(const Descriptor& game) {
        rows_ = {{0, translated(game.headline(winFor(winner_))), 0}};
        if (const std::optional<Message> first = answer()) {
            rows_.front().text =
                translated(msg("export", "%1 plays %2").arg(game.side(winner_).name).arg(*first));
        }
        branch(0);
        return rows_;
    }

private:
    std::optional<Message> answer() {
        const bool due = match_.outcome() == Outcome::Open && match_.toMove() == winner_;
        const std::optional<MoveOption> move =
            due ? match_.option(reply_(match_).value_or("")) : std::nullopt;
        return move && match_.play(move->text) ? std::optional(move->label) : std::nullopt;
    }

    void branch(int parent) {
        constexpr int deepest = 3;
        const int depth = rows_[parent].depth + 1;
        const int mostBranches = depth == 1 ? 6 : 3;
        if (match_.outcome() != Outcome::Open) {
            return;
        }
        const Line here = match_.line();
        const std::vector<MoveOption> options = match_.options();
        const int shown = depth > deepest ? 0 : std::min(countOf(options), mostBranches);
        for (int index = 0; index < shown; ++index) {
            orRefuse(match_.play(options[index].text));
            const std::optional<Message> reply = answer();
            const Message text =
                reply ? msg("export", "If %1, play %2").arg(options[index].label).arg(*reply)
                      : msg("export", "If %1").arg(options[index].label);
            rows_.push_back({depth,
                             translated(text) + (match_.outcome() == winFor(winner_) ? "  ✓" : ""),
                             parent});
            branch(countOf(rows_) - 1);
            orRefuse(match_.goTo(here));
        }
        if (shown == 0) {
            rows_[parent].text += "  …";
        } else if (shown < countOf(options)) {
            rows_.push_back(
                {depth,
                 translated(msg("export", "Further replies: %1").arg(countOf(options) - shown)),
                 parent});
        }
    }

    Match& match_;
    Replier reply_;
    Side winner_;
    std::vector<StrategyRow> rows_;
};

}  // namespace

Picture pictureOfSizes(const std::vector<SizeSample>& samples) {
    return {
        {720, 460}, [samples](QPainter& painter, const PictureStyle& style) {
            const QRectF plot(100, 50, 590, 340);
            QPointF most(1, 1);
            for (const SizeSample& sample : samples) {
                most = {std::max(most.x(), static_cast<double>(sample.source)),
                        std::max(most.y(), static_cast<double>(sample.result))};
            }
            const QPointF tick(tickFor(most.x()), tickFor(most.y()));
            const QPoint ticks(qCeil(most.x() / tick.x()), qCeil(most.y() / tick.y()));
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setFont(boardFont(15, QFont::Normal));
            for (int index = 0; index <= ticks.y(); ++index) {
                const double y = plot.bottom() - plot.height() * index / ticks.y();
                painter.setPen(index == 0 ? style.theme.muted : style.theme.border);
                painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
                painter.setPen(style.theme.muted);
                painter.drawText(QRectF(0, y - 10, plot.left() - 10, 20),
                                 Qt::AlignRight | Qt::AlignVCenter,
                                 QLocale().toString(index * tick.y(), 'f', 0));
            }
            for (int index = 0; index <= ticks.x(); ++index) {
                painter.drawText(QRectF(plot.left() + plot.width() * index / ticks.x() - 30,
                                        plot.bottom() + 6, 60, 20),
                                 Qt::AlignCenter, QLocale().toString(index * tick.x(), 'f', 0));
            }
            painter.setFont(boardFont(16));
            painter.setPen(style.theme.text);
            painter.drawText(
                QRectF(20, 8, 680, 24), Qt::AlignLeft,
                translated(msg("export", "Cells, pieces or nodes and edges of the board built")));
            painter.drawText(
                QRectF(plot.left(), plot.bottom() + 32, plot.width(), 24), Qt::AlignCenter,
                translated(msg("export", "Literals, or nodes and edges, of the source")));
            painter.setPen(Qt::NoPen);
            painter.setBrush(style.theme.accent);
            for (const SizeSample& sample : samples) {
                const double across = static_cast<double>(sample.source) / (tick.x() * ticks.x());
                const double up = static_cast<double>(sample.result) / (tick.y() * ticks.y());
                painter.drawEllipse(
                    plot.bottomLeft() + QPointF(across * plot.width(), -up * plot.height()), 6, 6);
            }
        }};
}

Picture pictureOfStrategy(const Game& game, const Board& board,
                          std::shared_ptr<const Certificate> certificate) {
    constexpr double rowHeight = 26;
    constexpr double indent = 30;
    constexpr double margin = 16;
    const Outcome claim = claimOf(*certificate);
    if (game.descriptor().isPuzzle() ||
        (claim != Outcome::FirstWins && claim != Outcome::SecondWins)) {
        refuse(msg("export", "There is no winning strategy to draw."));
    }
    const std::unique_ptr<Match> match = orRefuse(game.start(board, Depiction::On));
    const std::vector<StrategyRow> rows =
        StrategyOutline(*match, game.replier(board, std::move(certificate)),
                        claim == Outcome::FirstWins ? Side::First : Side::Second)
            .rows(game.descriptor());
    double width = 0;
    for (const StrategyRow& row : rows) {
        width = std::max(
            width, row.depth * indent + QFontMetricsF(boardFont(16)).horizontalAdvance(row.text));
    }
    return {{width + 2 * margin, countOf(rows) * rowHeight + 2 * margin},
            [rows](QPainter& painter, const PictureStyle& style) {
                painter.translate(margin, margin);
                for (int index = 0; index < countOf(rows); ++index) {
                    const StrategyRow& row = rows[index];
                    const QPointF start(row.depth * indent, (index + 0.5) * rowHeight);
                    const double stem = start.x() - indent + 8;
                    painter.setPen(QPen(style.theme.muted, 1.2));
                    if (index > 0) {
                        painter.drawPolyline(QPolygonF({{stem, (row.parent + 1) * rowHeight},
                                                        {stem, start.y()},
                                                        start - QPointF(6, 0)}));
                    }
                    painter.setPen(style.theme.text);
                    painter.setFont(boardFont(16, index == 0 ? QFont::DemiBold : QFont::Normal));
                    painter.drawText(start + QPointF(0, 5), row.text);
                }
            }};
}

}  // namespace gadgetry
