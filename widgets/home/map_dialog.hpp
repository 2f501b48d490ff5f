#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>

#include "core/document/document.hpp"

namespace gadgetry {

/// The map of reductions, beside the metatheorems that a game's mechanics give. It deletes itself
/// when closed.
class MapDialog final : public QDialog {
    Q_OBJECT

public:
    /// The mechanics of the document that is open, if any, are ticked.
    MapDialog(const Catalog& catalog, const Document* open, QWidget* parent);

signals:
    void routeChosen(const gadgetry::Route* route);

private:
    void run(const Route* route);
    void listMetatheorems();
    void suggestMechanics(const std::set<std::string>& ticked);

    MechanicsChecklist checklist_;
    std::map<std::string, QCheckBox*> boxes_;
    QVBoxLayout* theorems_ = new QVBoxLayout;
};

}  // namespace gadgetry
