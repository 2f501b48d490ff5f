#include "widgets/lab/material_picker.hpp"

#include <QToolButton>

#include "widgets/canvas/grid_painter.hpp"
#include "widgets/canvas/hex_sprites.hpp"
#include "widgets/canvas/marks.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

namespace {

void paintMaterial(QPainter& painter, const QRectF& box, const Material& material,
                   const Palette& palette, BoardKind kind) {
    if (kind == BoardKind::Hex) {
        const HexPicture picture = material.ground ? HexPicture(HexGround{*material.ground})
                                                   : HexPiece{material.pieces.front().kind,
                                                              material.pieces.front().variant};
        paintHexPicture(painter, picture, box, palette, theme());
        return;
    }
    const GroundEntry* ground =
        material.ground ? &palette.grounds[material.ground->value] : nullptr;
    painter.setPen(theme().dark ? theme().muted : theme().border);
    painter.setBrush(ground != nullptr ? colourOf(*ground, theme()) : theme().floor);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    Look look = ground != nullptr ? Look{ground->art} : palette.look(material.pieces.front());
    look.label.clear();
    paintArt(painter, look, box.adjusted(1, 1, -1, -1), theme());
}

/// With a tick if it is allowed, and otherwise faint.
QIcon materialIcon(const Material& material, const Palette& palette, BoardKind kind, bool allowed) {
    return paintedIcon([=, &palette](QPainter& painter, const QRectF& box, QIcon::Mode) {
        painter.save();
        paintMaterial(painter, box.adjusted(1, 1, -1, -1), material, palette, kind);
        painter.restore();
        if (allowed) {
            const QSizeF tick = box.size() * 0.42;
            paintMark(painter, MoveMark::Won,
                      QRectF(box.topRight() - QPointF(tick.width(), 0), tick), theme());
        } else {
            painter.fillRect(box, faded(theme().panel, 0.7));
        }
    });
}

}  // namespace

MaterialPicker::MaterialPicker(DocumentModel& model) : model_(model), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(1);
    grid_->setAlignment(Qt::AlignLeft);
    connect(&model, &DocumentModel::edited, this, &MaterialPicker::refresh);
    refresh();
}

void MaterialPicker::refresh() {
    const std::vector<Material> materials = materialsOf(model_.palette(), model_.board());
    if (materials.size() != tiles_.size()) {
        clearLayout(grid_);
        tiles_.clear();
        std::ranges::for_each(materials, [this](const Material& one) { addTile(one); });
    }
    for (const Material& material : materials) {
        const bool allowed = model_.freedom().allows(material.key);
        QAbstractButton* tile = tiles_.at(material.key);
        tile->setChecked(allowed);
        tile->setIcon(materialIcon(material, model_.palette(), model_.board().kind(), allowed));
    }
}

void MaterialPicker::addTile(const Material& material) {
    constexpr int columns = 6;
    auto* tile = new QToolButton;
    tile->setObjectName("allow " + QString::fromStdString(material.key));
    tile->setProperty("role", "tile");
    tile->setAccessibleName(translated(material.name));
    tile->setToolTip(asToolTip(translated(material.name)));
    tile->setIconSize({30, 30});
    tile->setCheckable(true);
    connect(tile, &QToolButton::clicked, this, [this, key = material.key] { toggle(key); });
    const int index = countOf(tiles_);
    grid_->addWidget(tile, index / columns, index % columns);
    tiles_[material.key] = tile;
}

void MaterialPicker::toggle(const std::string& key) {
    Freedom freedom = model_.freedom();
    std::set<std::string> allowed;
    for (const auto& [other, tile] : tiles_) {
        if (freedom.allows(other) != (other == key)) {
            allowed.insert(other);
        }
    }
    freedom.allowed = allowed;
    model_.editFreedom(tr("Change the allowed pieces"), freedom);
}

}  // namespace gadgetry
