#pragma once

#include <map>

#include <QColor>
#include <QSet>
#include <QStringList>

#include "widgets/common/theme.hpp"

namespace gadgetry {

/// The colours, styles and pieces of a TikZ picture, each defined once under a name of its own.
class TikzStyles {
public:
    TikzStyles(const Theme& theme, bool isGrey);

    /// Each gives the name to use. Things that are alike get the same.
    QString colour(const QColor& colour);
    QString style(const QString& wanted, const QStringList& options);
    QString piece(const QString& wanted, const QString& body);
    /// For a node. It is always a new one.
    QString nodeName(const QString& wanted);

    QString definitions() const;

private:
    /// Only letters, digits and blanks, and with a number if it is taken.
    static QString freshName(const QString& wanted, QSet<QString>& taken);

    bool isGrey_;
    std::map<QRgb, QString> themeNames_;
    std::map<QRgb, QString> colours_;
    /// By the name that was wanted, and the definition.
    std::map<std::pair<QString, QString>, QString> styles_;
    std::map<QString, QString> pieces_;
    QSet<QString> takenStyles_;
    QSet<QString> takenPieces_;
    QSet<QString> takenNodes_;
    QString colourLines_;
    QStringList styleLines_;
    QStringList pieceLines_;
};

}  // namespace gadgetry
