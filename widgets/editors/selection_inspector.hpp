#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>

#include "core/board/edit/grid_edits.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// Changes the pieces on the selected cells or hexes, all at once.
class SelectionInspector final : public QWidget {
    Q_OBJECT

public:
    explicit SelectionInspector(DocumentModel& model);

    /// `occupied` are the selected elements that hold pieces.
    void inspect(bool hasSelection, std::vector<ElementId> occupied);
    /// A submenu for each field that these elements would have.
    void addVariantMenus(QMenu& menu, const std::vector<ElementId>& occupied);
    void focusName();

signals:
    void fillRequested();
    void refused(const QString& reason);

private:
    /// Pieces that have the same variants, such as colours or directions.
    struct Group {
        std::set<PieceKind> kinds;
        std::set<int> variants;
        int count = 0;
    };

    std::vector<Group> groupsOn(const std::vector<ElementId>& elements) const;
    QString titleOf(const Group& group) const;
    void setVariant(const std::vector<ElementId>& elements, const Group& group, int variant);
    void addNameField(ElementId element);
    void addVariantField(const Group& group);

    DocumentModel& model_;
    QVBoxLayout* rows_ = new QVBoxLayout(this);
    std::vector<ElementId> occupied_;
    QPointer<QLineEdit> name_;
};

/// Those that the board's settings allow.
int variantsInUse(const DocumentModel& model, PieceKind kind);

}  // namespace gadgetry
