#pragma once

#include <cstdint>
#include <vector>

#include <QStringList>

namespace gadgetry {

/// Mathematics as it was written between dollars.
struct MathNode {
    enum class Kind : std::uint8_t {
        Row,
        /// In italics.
        Letter,
        Upright,
        /// These three differ in the room around them.
        Binary,
        Relation,
        Punctuation,
        /// Its children are the base, the subscript and the superscript.
        Scripts,
        Fraction,
        Root,
        Overline,
        /// A command that is not known, which is shown as it was typed.
        Unknown
    };

    Kind kind = Kind::Row;
    QString text = {};
    std::vector<MathNode> children = {};

    bool isEmpty() const { return kind == Kind::Row && children.empty(); }
};

/// Reads the part of LaTeX that docs/lessons.md lists. It takes any text, and gives a row.
MathNode readMath(const QString& latex);
QStringList unknownCommandsIn(const MathNode& math);
/// The command for a symbol, without its backslash. Empty if it has none.
QString commandOfSymbol(const QString& symbol);

struct LabelPiece {
    QString text;
    /// It stood between dollars.
    bool isMath = false;
};

/// As in a lesson's text, a dollar with a blank inside it, or a digit after it, is only a dollar.
std::vector<LabelPiece> piecesOfLabel(const QString& text);
bool hasMath(const QString& text);

/// Without the enclosing <math>.
QString mathMlOf(const MathNode& math);

}  // namespace gadgetry
