#pragma once

#include <array>

#include <QtGlobal>

namespace gadgetry {

/// lupdate does not read documents, so the examples' titles stand here for it too. A test keeps
/// this list and resources/examples in step.
inline constexpr std::array exampleTitles = {
    QT_TRANSLATE_NOOP("examples", "Three doors"),
    QT_TRANSLATE_NOOP("examples", "One of everything"),
    QT_TRANSLATE_NOOP("examples", "A valve lets nobody back"),
    QT_TRANSLATE_NOOP("examples", "Copycat (true)"),
    QT_TRANSLATE_NOOP("examples", "Choosing too early (false)"),
    QT_TRANSLATE_NOOP("examples", "Three variables"),
    QT_TRANSLATE_NOOP("examples", "Parity, not in CNF"),
    QT_TRANSLATE_NOOP("examples", "An inner quantifier"),
    QT_TRANSLATE_NOOP("examples", "A long clause"),
    QT_TRANSLATE_NOOP("examples", "First steps"),
    QT_TRANSLATE_NOOP("examples", "Cities: the last letter starts the next"),
    QT_TRANSLATE_NOOP("examples", "Pentagonal prism"),
    QT_TRANSLATE_NOOP("examples", "Petersen graph: not planar, no cycle"),
    QT_TRANSLATE_NOOP("examples", "A tangled dodecahedron"),
};

}  // namespace gadgetry
