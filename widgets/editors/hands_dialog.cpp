#include "widgets/editors/hands_dialog.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QSpinBox>

#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

HandsDialog::HandsDialog(DocumentModel& model, QWidget* parent) : QDialog(parent) {
    constexpr int mostInHand = 200'000;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Pieces in hand"));
    auto* grid = new QGridLayout(this);
    const Palette& palette = model.palette();
    const std::vector<Message>& variants = palette.pieces.front().variants;
    std::map<std::string, QSpinBox*> fields;
    for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
        grid->addWidget(makeLabel(translated(palette[kind].name)), kind.value + 1, 0);
    }
    for (int variant = 0; variant < countOf(variants); ++variant) {
        grid->addWidget(makeLabel(translated(variants[variant]), "section"), 0, variant + 1);
        for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
            const std::string key = handKey({kind, variant});
            QSpinBox* field = fields[key] = new QSpinBox;
            field->setObjectName(QString::fromStdString(key));
            field->setAccessibleName(
                tr("%1: %2").arg(translated(variants[variant]), translated(palette[kind].name)));
            field->setRange(0, mostInHand);
            field->setValue(model.board().setting(key).value_or(0));
            grid->addWidget(field, kind.value + 1, variant + 1);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(makeButton("emptyHands", tr("Empty both"), this,
                                  [fields] {
                                      for (const auto& [key, field] : fields) {
                                          field->setValue(0);
                                      }
                                  }),
                       QDialogButtonBox::ResetRole);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, -1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, &model, fields] {
        model.edit(windowTitle(), [&](BoardEdit& edit) {
            for (const auto& [key, field] : fields) {
                edit.setSetting(key,
                                field->value() > 0 ? std::optional(field->value()) : std::nullopt);
            }
        });
    });
}

}  // namespace gadgetry
