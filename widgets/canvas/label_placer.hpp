#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include <QPainter>
#include <QStaticText>

#include "widgets/common/math_box.hpp"
#include "widgets/common/theme.hpp"

namespace gadgetry {

/// Text on a board. It keeps its size on the screen, and is shown only where there is room for it.
struct Label {
    enum class Style : std::uint8_t {
        /// On a pill in its colour.
        Tag,
        /// In its colour, on a patch of the panel's.
        Caption,
        Plain
    };

    /// Who gets the room where two want the same.
    enum class Rank : std::uint8_t { Inscription, Port, Number, Part, Name, Wire, Detail };

    enum class Side : std::uint8_t { On, Below, Above, Right, Left, Corners, Farther };

    QString text;
    Rank rank = Rank::Name;
    Style style = Style::Caption;
    QColor colour = {};
    int pixels = 0;
    /// What it names, in scene units. Later ones are tried when there is no room at the first.
    QList<QRectF> anchors = {};
    /// In the order of preference. A label that goes farther away gets a line back to its anchor.
    std::vector<Side> sides = {Side::On};
    /// It is written on the piece that it names.
    bool isInscribed = false;
    /// Behind plain text, which may reach beyond the ground that it was meant for.
    QColor backing = {};
};

/// Gathers the labels of one picture from all painters, and places them so that none covers another
/// or a piece. One that finds no room waits for a closer zoom.
class LabelPlacer {
public:
    /// `view` is in scene units, as are the boxes below.
    void begin(const QRectF& view, double scale);

    void add(Label label) { labels_.push_back(std::move(label)); }

    void avoidPiece(const QRectF& box) { pieces_.push_back(inPixels(box)); }

    /// Drops the labels so far that name something outside the box.
    void keepWithin(const QRectF& box);

    void drop(Label::Rank rank) {
        std::erase_if(labels_, [rank](const Label& label) { return label.rank == rank; });
    }

    /// No label at all may go there.
    void reserve(const QRectF& box) { reserved_.push_back(inPixels(box)); }

    /// In pixels, with its pill or patch.
    QSizeF sizeOf(const Label& label);

    void paint(QPainter& painter, const Theme& theme);

private:
    /// Boxes, by the squares of the screen that they touch.
    class BoxIndex {
    public:
        void add(const QRectF& box);
        bool meets(const QRectF& box) const;

    private:
        std::unordered_map<qint64, std::vector<QRectF>> squares_;
    };

    struct Shaped {
        QFont font;
        QStaticText text;
        /// In its place, if the label has mathematics.
        std::optional<MathBox> math;
    };

    QRectF inPixels(const QRectF& box) const {
        return {box.topLeft() * scale_, box.size() * scale_};
    }

    const Shaped& shaped(const Label& label);
    void paintAt(QPainter& painter, const Label& label, const QRectF& box, const Theme& theme);

    QRectF view_;
    double scale_ = 1;
    std::vector<Label> labels_;
    std::vector<QRectF> pieces_;
    std::vector<QRectF> reserved_;
    /// Shaping text is too slow to do in each frame.
    std::map<std::tuple<QString, int, bool>, Shaped> shapes_;
};

}  // namespace gadgetry
