#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>
#include <QWidget>

#include "core/board/edit/graph_edits.hpp"
#include "widgets/document/document_model.hpp"

namespace gadgetry {

/// The properties of the selected node or edge.
class GraphInspector : public QWidget {
    Q_OBJECT

public:
    explicit GraphInspector(DocumentModel& model);

    void inspect(const Selection& selection);
    void focusFirstField();

signals:
    void refused(const QString& reason);

private:
    void rebuild();
    void addNodeFields(ElementId id);
    void addEdgeFields(ElementId id);
    QLineEdit* addText(const char* name, const QString& label, const std::string& text,
                       const std::function<void(const std::string&)>& entered);
    void changeEdge(ElementId id, const std::function<void(Edge&)>& change);
    void apply(const QString& name, const DocumentModel::Change& change);

    DocumentModel& model_;
    Selection selection_;
    QFormLayout* form_;
    QPointer<QLineEdit> firstField_;
    /// The fields already show what they have just changed.
    bool applying_ = false;
};

}  // namespace gadgetry
