#pragma once

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QWidget>

#include "core/board/edit/grid_edits.hpp"

namespace gadgetry {

/// Every stone and every piece of a hex game, each colour in rows of its own.
class PalettePanel final : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(const Palette& palette);

    static QString nameOf(const Palette& palette, const Piece& piece);

    const Paint& paint() const { return paint_; }

    /// Does nothing if the palette does not offer it.
    void choose(const Paint& paint);

    void chooseFirst() { buttons_.buttons().front()->click(); }

signals:
    void chosen(const QString& help);

private:
    void add(const Paint& paint, const QString& id, const QString& name, const Message& help,
             const QIcon& icon);

    Paint paint_;
    /// By the id of its button.
    std::vector<Paint> paints_;
    QGridLayout* grid_ = new QGridLayout(this);
    QButtonGroup buttons_;
    int columns_;
};

}  // namespace gadgetry
