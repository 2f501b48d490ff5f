#include "widgets/export/tikz_styles.hpp"

#include <QRegularExpression>

namespace gadgetry {

TikzStyles::TikzStyles(const Theme& theme, bool isGrey)
    : isGrey_(isGrey), themeNames_{{theme.text.rgb(), "ink"},      {theme.canvas.rgb(), "paper"},
                                   {theme.wall.rgb(), "wall"},     {theme.floor.rgb(), "floor"},
                                   {theme.accent.rgb(), "accent"}, {theme.muted.rgb(), "muted"},
                                   {theme.good.rgb(), "good"},     {theme.bad.rgb(), "alarm"}} {}

QString TikzStyles::freshName(const QString& wanted, QSet<QString>& taken) {
    static const QRegularExpression unsafe("[^A-Za-z0-9]+");
    const QString plain = QString(wanted).replace(unsafe, " ").trimmed();
    const QString stem = plain.isEmpty() ? "n" : plain;
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number) {
        name = QString("%1 %2").arg(stem).arg(number);
    }
    taken.insert(name);
    return name;
}

QString TikzStyles::colour(const QColor& colour) {
    const int grey = qGray(colour.rgb());
    const QRgb shown = isGrey_ ? qRgb(grey, grey, grey) : colour.rgb();
    const auto [entry, added] = colours_.try_emplace(shown);
    if (added) {
        const auto named = themeNames_.find(colour.rgb());
        entry->second =
            named != themeNames_.end() ? named->second : QString("colour%1").arg(colours_.size());
        colourLines_ += QString("\\definecolor{%1}{HTML}{%2}\n")
                            .arg(entry->second, QColor(shown).name().mid(1).toUpper());
    }
    return entry->second;
}

QString TikzStyles::style(const QString& wanted, const QStringList& options) {
    const auto [entry, added] = styles_.try_emplace({wanted, options.join(", ")});
    if (added) {
        entry->second = freshName(wanted, takenStyles_);
        styleLines_ << QString("  %1/.style={%2}").arg(entry->second, entry->first.second);
    }
    return entry->second;
}

QString TikzStyles::piece(const QString& wanted, const QString& body) {
    const auto [entry, added] = pieces_.try_emplace(body);
    if (added) {
        entry->second = freshName(wanted.section('/', -1), takenPieces_);
        pieceLines_ << QString("  %1/.pic={\n%2  }").arg(entry->second, body);
    }
    return entry->second;
}

QString TikzStyles::nodeName(const QString& wanted) {
    return freshName(wanted, takenNodes_);
}

QString TikzStyles::definitions() const {
    QString text =
        "% Colours\n" + colourLines_ + "% Styles\n\\tikzset{\n" + styleLines_.join(",\n") + "}\n";
    if (!pieceLines_.empty()) {
        text += "% Pieces\n\\tikzset{\n" + pieceLines_.join(",\n") + "}\n";
    }
    return text;
}

}  // namespace gadgetry
