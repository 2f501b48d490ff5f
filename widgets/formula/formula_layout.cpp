#include "widgets/formula/formula_layout.hpp"

#include <algorithm>
#include <set>

#include "core/board/formula_board.hpp"
#include "core/logic/dnf.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/art.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {
namespace {

/// Nobody reads more than this; the rest of a large file shows as an ellipsis.
constexpr int mostGlyphs = 3000;
constexpr double subscriptShare = 0.68;
constexpr double lineShare = 1.9;

void paintSpans(QPainter& painter, const std::vector<QRectF>& spans, const QColor& edge,
                const QColor& fill) {
    painter.setPen(edge.isValid() ? QPen(edge, 2) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    for (const QRectF& span : spans) {
        painter.drawRoundedRect(span.adjusted(-2.5, 0, 2.5, 0), 6, 6);
    }
}

std::set<ElementId> elementsOf(const std::vector<Run>& runs) {
    std::set<ElementId> elements;
    for (const Run& run : runs) {
        elements.insert(run.first);
    }
    return elements;
}

}  // namespace

FormulaLayout::FormulaLayout(const Formula& formula, const Palette& palette, int fontPixels,
                             double width)
    : fontPixels_(fontPixels), negatedTerms_(negatedRows(termsOf(formula).value_or(Terms()))) {
    const QFontMetricsF upright(fontOf(1, false));
    const QFontMetricsF italic(fontOf(1, true));
    const QFontMetricsF small(fontOf(subscriptShare, false));
    for (Glyph& glyph : typeset(formula, mostGlyphs).glyphs) {
        if (!palette.showsQuantifiers && glyph.symbol == "∃") {
            glyph.symbol.clear();
        }
        Box box{glyph, QString::fromStdString(glyph.symbol), {}, {}, {}};
        if (glyph.variable) {
            box.name = italic.elidedText(QString::fromStdString(formula.name(*glyph.variable)),
                                         Qt::ElideMiddle, 12.0 * fontPixels);
            while (box.name.size() > 1 && box.name.back().isDigit()) {
                box.subscript.prepend(box.name.back());
                box.name.chop(1);
            }
        }
        const double advance = upright.horizontalAdvance(box.symbol) +
                               italic.horizontalAdvance(box.name) +
                               small.horizontalAdvance(box.subscript);
        box.rect.setSize({advance + (glyph.variable ? 0.08 * fontPixels : 0), 1.4 * fontPixels});
        boxes_.push_back(std::move(box));
    }
    breakLines(width);
}

QFont FormulaLayout::fontOf(double share, bool italic) const {
    QFont font = boardFont(std::max(leastTextPixels, qRound(fontPixels_ * share)),
                           italic ? QFont::DemiBold : QFont::Normal);
    font.setItalic(italic);
    return font;
}

void FormulaLayout::breakLines(double width) {
    const auto advanceOf = [&](const Box& box) {
        return box.rect.width() + (box.glyph.spaceAfter ? 0.36 * fontPixels_ : 0);
    };
    QPointF pen(0, 0.1 * fontPixels_);
    bool startsGroup = true;
    for (auto box = boxes_.begin(); box != boxes_.end(); ++box) {
        double needed = box->rect.width();
        for (auto next = box;
             startsGroup && !next->glyph.breakAfter && next + 1 != boxes_.end() && needed <= width;
             ++next) {
            needed += advanceOf(*(next + 1));
        }
        if (pen.x() > 0 && pen.x() + needed > width) {
            pen = {0, pen.y() + lineShare * fontPixels_};
        }
        box->rect.moveTopLeft(pen);
        pen.rx() += advanceOf(*box);
        size_ = size_.expandedTo({box->rect.right(), box->rect.bottom() + 0.4 * fontPixels_});
        startsGroup = box->glyph.breakAfter;
    }
}

std::optional<ElementId> FormulaLayout::elementAt(QPointF point) const {
    const double slack = 0.2 * fontPixels_;
    for (const double reach : {0.0, slack}) {
        for (const Box& box : boxes_) {
            if (box.glyph.element &&
                box.rect.adjusted(-reach, -reach, reach, reach).contains(point)) {
                return box.glyph.element;
            }
        }
    }
    return std::nullopt;
}

template <class Belongs>
std::vector<QRectF> FormulaLayout::spansOf(const Belongs& belongs) const {
    std::vector<QRectF> spans;
    bool continuing = false;
    for (const Box& box : boxes_) {
        const bool inside = belongs(box.glyph);
        if (inside && continuing && spans.back().top() == box.rect.top()) {
            spans.back() |= box.rect;
        } else if (inside) {
            spans.push_back(box.rect);
        }
        continuing = inside;
    }
    return spans;
}

std::vector<QRectF> FormulaLayout::spansOf(ElementId element) const {
    return spansOf([&](const Glyph& glyph) {
        return glyph.element == element ||
               (glyph.clause && ElementId::clause(*glyph.clause) == element);
    });
}

QRectF FormulaLayout::rectOf(ElementId element) const {
    const auto box = std::ranges::find(
        boxes_, element, [](const Box& candidate) { return candidate.glyph.element; });
    return box == boxes_.end() ? QRectF() : box->rect;
}

void FormulaLayout::paintBackdrops(QPainter& painter, const Board& board, const Overlay& overlay,
                                   const Theme& theme) const {
    for (const std::vector<Run>* runs : {&overlay.emphasised, &overlay.lit}) {
        const std::set<ElementId> lit = elementsOf(*runs);
        const auto isLit = [&](const Glyph& glyph) {
            return (glyph.element && lit.contains(*glyph.element)) ||
                   (glyph.clause && lit.contains(ElementId::clause(*glyph.clause)));
        };
        paintSpans(painter, spansOf(isLit), {}, faded(theme.glow, theme.dark ? 0.25 : 0.4));
    }
    for (const auto& [element, stack] : board.stacks()) {
        if (stack.front().kind == pickPiece) {
            paintSpans(painter, spansOf(element), theme.text, Qt::transparent);
        }
    }
    for (const ElementId element : overlay.hint) {
        paintSpans(painter, spansOf(element), {}, faded(theme.glow, 0.5));
    }
    for (int index = 0; index < std::min(countOf(overlay.targets), mostGlyphs / 4); ++index) {
        const Target& target = overlay.targets[index];
        paintSpans(painter, spansOf(target.element), colourOf(target.mark, theme), Qt::transparent);
    }
}

void FormulaLayout::paintGlyph(QPainter& painter, const Box& box, const Assignment& values,
                               const Theme& theme) const {
    const std::optional<bool> value = values.value(box.glyph.variable.value_or(Variable()));
    const bool given = value.has_value();
    const bool isTrue = value.value_or(false);
    const bool binding = box.symbol == "∃" || box.symbol == "∀";
    const bool falsified = given && !binding && isTrue == (box.symbol == "¬");
    const QColor colour =
        box.glyph.variable ? theme.tint(Tint(box.glyph.variable->value)) : theme.text;
    painter.setPen(falsified ? faded(colour, 0.5) : colour);
    QPointF pen(box.rect.left(), box.rect.top() + 1.05 * fontPixels_);
    const auto write = [&](const QString& text, const QFont& font, double drop) {
        if (text.isEmpty()) {
            return;
        }
        painter.setFont(font);
        painter.drawText(pen + QPointF(0, drop * fontPixels_), text);
        pen.rx() += QFontMetricsF(font).horizontalAdvance(text);
    };
    write(box.symbol, fontOf(1, false), 0);
    write(box.name, fontOf(1, true), 0);
    write(box.subscript, fontOf(subscriptShare, false), 0.2);
    if (falsified) {
        painter.setPen(QPen(theme.muted, 1.5));
        painter.drawLine(QLineF(box.rect.left(), box.rect.center().y() + 1, box.rect.right(),
                                box.rect.center().y() + 1));
    } else if (given && binding) {
        painter.setFont(
            boardFont(std::max(leastTextPixels, qRound(0.48 * fontPixels_)), QFont::Bold));
        const QString text = translated(isTrue ? msg("formula", "true") : msg("formula", "false"));
        painter.drawText(
            QRectF(box.rect.bottomLeft(), QSizeF(box.rect.width(), 0.25 * fontPixels_)),
            Qt::AlignCenter | Qt::TextDontClip, text);
    }
}

void FormulaLayout::paint(QPainter& painter, const Board& board, const Overlay& overlay,
                          const Theme& theme, const QRectF& visible) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const Assignment values = assignmentOf(board);
    std::vector<std::pair<QRectF, MoveMark>> badges;
    for (auto box = boxes_.begin(); box != boxes_.end(); ++box) {
        const std::optional<int> clause = box->glyph.clause;
        const bool ends = box + 1 == boxes_.end() || (box + 1)->glyph.clause != clause;
        if (!clause || !ends || board.stacks().empty() || !box->rect.intersects(visible)) {
            continue;
        }
        // A term is true just when the clause of its negated literals is false.
        const Cnf* cnf = board.formula()->cnf();
        if (std::optional<bool> holds =
                values.value(cnf != nullptr ? (*cnf)[*clause] : negatedTerms_[*clause])) {
            holds = *holds == (cnf != nullptr);
            paintSpans(painter, spansOf(ElementId::clause(*clause)), {},
                       faded(*holds ? theme.good : theme.bad, 0.14));
            badges.emplace_back(box->rect, *holds ? MoveMark::Won : MoveMark::Lost);
        }
    }
    paintBackdrops(painter, board, overlay, theme);
    for (const Box& box : boxes_) {
        if (box.rect.adjusted(0, 0, 0, fontPixels_).intersects(visible)) {
            paintGlyph(painter, box, values, theme);
        }
    }
    const double size = std::max(12.0, 0.55 * fontPixels_);
    for (const auto& [rect, mark] : badges) {
        paintMark(painter, mark, {rect.right() - size / 3, rect.bottom() - size * 0.6, size, size},
                  theme);
    }
}

}  // namespace gadgetry
