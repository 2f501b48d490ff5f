#include "widgets/reduction/variation_panel.hpp"

#include "widgets/common/examples.hpp"
#include "widgets/common/text.hpp"
#include "widgets/library/library_dialog.hpp"

namespace gadgetry {

VariationPanel::VariationPanel(const Catalog& catalog)
    : catalog_(catalog), form_(new QFormLayout), gadgets_(new QPushButton) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    form_->setVerticalSpacing(4);
    layout->addLayout(form_);
    layout->addWidget(gadgets_);
    gadgets_->setObjectName("routeGadgets");
    gadgets_->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(gadgets_);
    gadgets_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listGadgets(menu); });
}

void VariationPanel::showRoute(const Route& route, const Variation& variation) {
    variation_ = variation;
    if (std::exchange(route_, &route) != &route) {
        addParameters();
    }
    for (const SettingEntry& parameter : route.parameters()) {
        if (const auto box = numbers_.find(parameter.key); box != numbers_.end()) {
            const QSignalBlocker silent(box->second);
            box->second->setValue(variation.number(parameter));
        } else {
            switches_.at(parameter.key)->setChecked(variation.number(parameter) == 1);
        }
    }
    gadgets_->setVisible(!route.gadgets().empty());
    gadgets_->setText(variation.standIns.empty()
                          ? tr("Its gadgets")
                          : tr("Its gadgets (replaced: %1)").arg(variation.standIns.size()));
}

void VariationPanel::vary(const std::string& key, int value) {
    Variation changed = variation_;
    changed.numbers[key] = value;
    emit varied(changed);
}

void VariationPanel::addParameters() {
    numbers_.clear();
    switches_.clear();
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    for (const SettingEntry& parameter : route_->parameters()) {
        const std::string& key = parameter.key;
        const QString name = QString::fromStdString("parameter " + key);
        if (parameter.least == 0 && parameter.most == 1) {
            QCheckBox* box = switches_[key] = new QCheckBox(translated(parameter.name));
            box->setObjectName(name);
            box->setFocusPolicy(Qt::TabFocus);
            form_->addRow(box);
            connect(box, &QCheckBox::clicked, this,
                    [this, key](bool isOn) { vary(key, isOn ? 1 : 0); });
            continue;
        }
        QSpinBox* box = numbers_[key] = new QSpinBox;
        box->setObjectName(name);
        box->setRange(parameter.least, parameter.most);
        box->setKeyboardTracking(false);
        form_->addRow(translated(parameter.name), box);
        connect(box, &QSpinBox::valueChanged, this, [this, key](int value) { vary(key, value); });
    }
}

void VariationPanel::listGadgets(QMenu* menu) {
    menu->clear();
    for (const KitRole* role : route_->replaceableRoles()) {
        const std::string id = role->id();
        const auto standIn = variation_.standIns.find(id);
        const bool replaced = standIn != variation_.standIns.end();
        const Gadget gadget = replaced ? *standIn->second : *role->builtIn;
        const QString title = titleOf(*role->builtIn);
        QMenu* own = menu->addMenu(asButtonText(replaced ? tr("%1 (replaced)").arg(title) : title));
        own->addAction(tr("Open in the Lab"), this,
                       [this, gadget] { emit gadgetRequested(gadget); });
        own->addAction(tr("Replace…"), this, [this, role] { chooseStandIn(*role); });
        if (replaced) {
            own->addAction(tr("Use the Built-in One"), this, [this, id] {
                Variation changed = variation_;
                changed.standIns.erase(id);
                emit varied(changed);
            });
        }
    }
}

void VariationPanel::chooseStandIn(const KitRole& role) {
    auto* library =
        new LibraryDialog(catalog_, role.builtIn->game, LibraryDialog::Purpose::StandIn, this);
    connect(library, &LibraryDialog::chosen, this, [this, id = role.id()](Gadget gadget) {
        gadget.id.clear();
        Variation changed = variation_;
        changed.standIns[id] = std::make_shared<const Gadget>(std::move(gadget));
        emit varied(changed);
    });
    library->open();
}

}  // namespace gadgetry
