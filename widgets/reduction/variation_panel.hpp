#pragma once

#include <map>

#include <QCheckBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include "core/document/document.hpp"

namespace gadgetry {

/// A route's parameters, and its gadgets with their stand-ins.
class VariationPanel : public QWidget {
    Q_OBJECT

public:
    explicit VariationPanel(const Catalog& catalog);

    void showRoute(const Route& route, const Variation& variation);

signals:
    void varied(const gadgetry::Variation& variation);
    void gadgetRequested(const gadgetry::Gadget& gadget);

private:
    void addParameters();
    void vary(const std::string& key, int value);
    void listGadgets(QMenu* menu);
    void chooseStandIn(const KitRole& role);

    const Catalog& catalog_;
    const Route* route_ = nullptr;
    Variation variation_;
    QFormLayout* form_;
    /// By the keys of the parameters. One that is 0 or 1 is a switch.
    std::map<std::string, QSpinBox*> numbers_;
    std::map<std::string, QCheckBox*> switches_;
    QPushButton* gadgets_;
};

}  // namespace gadgetry
