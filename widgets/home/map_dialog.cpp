#include "widgets/home/map_dialog.hpp"

#include "core/registry/route_map.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/home/map_view.hpp"

namespace gadgetry {

MapDialog::MapDialog(const Catalog& catalog, const Document* open, QWidget* parent)
    : QDialog(parent) {
    MechanicIds found;
    for (const GamePack* pack : catalog.packs()) {
        if (pack->checklist) {
            checklist_.add(*pack->checklist);
            if (open != nullptr && open->game == pack->game.get()) {
                found = checklist_.withWeaker(pack->checklist->usedBy(open->board));
            }
        }
    }
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Map of reductions"));
    resize(parent->size() * 0.94);
    auto* map = new MapView(catalog);
    connect(map, &MapView::routeChosen, this, &MapDialog::run);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setSpacing(1);
    column->addWidget(makeLabel(tr("What does your game have?"), "strong"));
    if (!found.empty()) {
        column->addWidget(makeLabel(tr("Read off the open board."), "accent"));
    }
    for (const Mechanic& mechanic : checklist_.mechanics) {
        QCheckBox* box = boxes_[mechanic.id] =
            new QCheckBox(asButtonText(translated(mechanic.name)));
        box->setObjectName(QString::fromStdString("mechanic " + mechanic.id));
        box->setChecked(found.contains(mechanic.id));
        connect(box, &QCheckBox::toggled, this, &MapDialog::listMetatheorems);
        column->addWidget(box);
    }
    column->addStretch();
    auto* results = new QWidget;
    results->setLayout(theorems_);

    auto* side = new QVBoxLayout;
    side->addWidget(scrolling(panel), 3);
    side->addWidget(scrolling(results), 1);
    side->addWidget(makeButton("closeMap", tr("Close"), this, [this] { close(); }), 0,
                    Qt::AlignRight);
    side->setContentsMargins(0, 0, 10, 10);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(map, 8);
    row->addLayout(side, 3);
    listMetatheorems();
}

void MapDialog::run(const Route* route) {
    emit routeChosen(route);
    close();
}

void MapDialog::listMetatheorems() {
    std::set<std::string> ticked;
    for (const auto& [id, box] : boxes_) {
        if (box->isChecked()) {
            ticked.insert(id);
        }
    }
    clearLayout(theorems_);
    std::vector<const Metatheorem*> applying = checklist_.metatheoremsFor(ticked);
    std::ranges::stable_sort(applying, std::greater(), [](const Metatheorem* theorem) {
        return theorem->route->hardness.value_or(theorem->route->source().descriptor().hardness);
    });
    theorems_->addWidget(makeLabel(
        applying.empty() ? tr("No metatheorem applies yet.") : tr("Then a game with these is:"),
        "strong"));
    for (const Metatheorem* theorem : applying) {
        QPushButton* button = makeButton(
            ("demonstrate " + theorem->route->id).c_str(),
            asButtonText(
                tr("%1, by %2").arg(translated(theorem->hardness), translated(theorem->title))),
            this, [this, theorem] { run(theorem->route); });
        button->setToolTip(tr("Watch the proof"));
        theorems_->addWidget(button);
        theorems_->addWidget(makeLabel(translated(theorem->statement), "small"));
    }
    if (applying.empty()) {
        suggestMechanics(ticked);
    }
    theorems_->addStretch();
}

void MapDialog::suggestMechanics(const std::set<std::string>& ticked) {
    for (const Mechanic& mechanic : checklist_.mechanics) {
        std::set<std::string> more = ticked;
        more.insert(mechanic.id);
        if (const std::vector<const Metatheorem*> then = checklist_.metatheoremsFor(more);
            !then.empty()) {
            theorems_->addWidget(
                makeLabel(tr("With “%1” too, %2 would apply.")
                              .arg(translated(mechanic.name), translated(then.back()->title)),
                          "small"));
        }
    }
}

}  // namespace gadgetry
