#pragma once

#include <QAbstractButton>
#include <QGridLayout>
#include <QWidget>

#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// A tile for each ground and piece, which allows the search to use it or not.
class MaterialPicker : public QWidget {
    Q_OBJECT

public:
    explicit MaterialPicker(DocumentModel& model);

private:
    void refresh();
    void addTile(const Material& material);
    void toggle(const std::string& key);

    DocumentModel& model_;
    QGridLayout* grid_;
    std::map<std::string, QAbstractButton*> tiles_;
};

}  // namespace gadgetry
