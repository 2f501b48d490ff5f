#pragma once

#include <array>

#include <QColor>

#include "core/board/piece.hpp"

namespace gadgetry {

struct Theme {
    static constexpr int tintCount = 8;
    static constexpr int shadeCount = 4;

    bool dark = false;
    QColor window, panel, canvas, border, hover;
    QColor text, muted, accent, onAccent, accentSoft;
    QColor wall, onWall, floor, green, white, blue, pink, neutral;
    QColor good, bad, warning, glow;
    std::array<QColor, tintCount> tints;

    /// Duller than the variables' tints, for what belongs to none of them.
    std::array<QColor, shadeCount> shades;

    QColor tint(Tint which) const {
        if (which.value < 0) {
            return shades[-which.value % shadeCount];
        }
        return which.value == 0 ? neutral : tints[(which.value - 1) % tintCount];
    }

    static const Theme& light();
    static const Theme& night();
};

/// The theme of the windows. Only the GUI thread may ask; a painter is handed its theme.
const Theme& theme();
/// For a lecture hall, type is large and contrast high.
enum class Audience : std::uint8_t { Desk, Hall };
void applyTheme(const Theme& theme, Audience audience = Audience::Desk);

QColor faded(QColor colour, double opacity);
QColor mixed(const QColor& base, const QColor& other, double share);

}  // namespace gadgetry
