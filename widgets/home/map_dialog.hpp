#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>

#include "core/mechanics.hpp"

namespace gadgetry {

/// The map of reductions, beside the metatheorems that a game's mechanics give. It deletes itself
/// when closed.
class MapDialog final : public QDialog {
    Q_OBJECT

public:
    /// `found` are the mechanics of the board that is open.
    MapDialog(const std::set<std::string>& found, QWidget* parent);

signals:
    void routeChosen(const gadgetry::Route* route);

private:
    void run(const Route* route);
    void listMetatheorems();
    void suggestMechanics(const std::set<std::string>& ticked);

    std::map<std::string, QCheckBox*> boxes_;
    QVBoxLayout* theorems_ = new QVBoxLayout;
};

}  // namespace gadgetry
