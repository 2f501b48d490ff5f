#include "widgets/editors/graph_inspector.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>
#include <QSpinBox>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

GraphInspector::GraphInspector(DocumentModel& model) : model_(model), form_(new QFormLayout(this)) {
    form_->setContentsMargins(0, 0, 0, 0);
    connect(&model, &DocumentModel::edited, this, [this] {
        if (!applying_) {
            rebuild();
        }
    });
    rebuild();
}

void GraphInspector::inspect(const Selection& selection) {
    if (std::exchange(selection_, selection) != selection) {
        rebuild();
    }
}

void GraphInspector::focusFirstField() {
    if (firstField_ == nullptr) {
        return;
    }
    firstField_->setFocus();
    firstField_->selectAll();
}

void GraphInspector::rebuild() {
    // A field that loses the focus as it goes must not write its old text back.
    for (QWidget* field : findChildren<QWidget*>()) {
        field->disconnect(this);
    }
    clearLayout(form_);
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    firstField_ = nullptr;
    const ElementId only = selection_.size() == 1 ? *selection_.begin() : ElementId();
    if (model_.board().nodes().contains(only)) {
        addNodeFields(only);
    } else if (model_.board().edges().contains(only)) {
        addEdgeFields(only);
    } else if (selection_.size() > 1) {
        form_->addRow(makeLabel(tr("Selected: %1").arg(selection_.size()), "muted"));
    } else {
        form_->addRow(makeLabel(tr("Click a node or an edge to change it."), "muted"));
    }
}

void GraphInspector::apply(const QString& name, const DocumentModel::Change& change) {
    const QScopedValueRollback ownEdit(applying_, true);
    model_.edit(name, change);
}

QLineEdit* GraphInspector::addText(const char* name, const QString& label, const std::string& text,
                                   const std::function<void(const std::string&)>& entered) {
    auto* field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    form_->addRow(label, field);
    connect(field, &QLineEdit::editingFinished, this, [field, entered] {
        if (field->isModified()) {
            entered(field->text().trimmed().toStdString());
        }
    });
    if (firstField_ == nullptr) {
        firstField_ = field;
    }
    return field;
}

void GraphInspector::addNodeFields(ElementId id) {
    const Node& node = model_.board().nodes().at(id);
    addText("nodeName", tr("Name"), node.name, [this, id](const std::string& name) {
        apply(tr("Rename"), [&](BoardEdit& edit) {
            if (!renameNode(edit, id, name)) {
                emit refused(tr("That name is empty, or taken already."));
            }
        });
    });
    addText("nodeLabel", tr("Label"), node.label, [this, id](const std::string& label) {
        Node changed = model_.board().nodes().at(id);
        changed.label = label;
        apply(tr("Change the label"), [&](BoardEdit& edit) { edit.setNode(id, changed); });
    })->setPlaceholderText(tr("the name"));
}

void GraphInspector::changeEdge(ElementId id, const std::function<void(Edge&)>& change) {
    Edge edge = model_.board().edges().at(id);
    change(edge);
    apply(tr("Change the edge"), [&](BoardEdit& edit) {
        const Edge& old = edit.board().edges().at(id);
        if (old.length != edge.length || old.from != edge.from) {
            clearAlong(edit, id);
        }
        edit.setEdge(id, edge);
    });
}

void GraphInspector::addEdgeFields(ElementId id) {
    const Edge& edge = model_.board().edges().at(id);
    const EdgeOptions options = model_.palette().edges;
    addText("edgeLabel", tr("Label"), edge.label, [this, id](const std::string& label) {
        changeEdge(id, [&](Edge& changed) { changed.label = label; });
    });
    if (!options.weightNames.empty()) {
        auto* weight = new QComboBox;
        weight->setObjectName("edgeWeight");
        for (const Message& name : options.weightNames) {
            weight->addItem(translated(name));
        }
        weight->setCurrentIndex(static_cast<int>(edge.weight.value_or(1)) - 1);
        form_->addRow(tr("Weight"), weight);
        connect(weight, &QComboBox::activated, this, [this, id](int index) {
            changeEdge(id, [&](Edge& changed) { changed.weight = index + 1; });
        });
    } else if (options.weights) {
        addText("edgeWeight", tr("Weight"), edge.weight ? numberText(*edge.weight) : "",
                [this, id](const std::string& text) {
                    if (text.empty() || numberOf(text)) {
                        changeEdge(id, [&](Edge& changed) { changed.weight = numberOf(text); });
                    } else {
                        emit refused(tr("A weight is a number, such as 2 or 0.5."));
                    }
                })
            ->setPlaceholderText(tr("none"));
    }
    if (options.lengths) {
        auto* length = new QSpinBox;
        length->setObjectName("edgeLength");
        length->setRange(1, limits::graphEdges);
        length->setValue(edge.length);
        length->setKeyboardTracking(false);
        length->setToolTip(tr("Above 1, this edge stands for a path of that many edges."));
        form_->addRow(tr("Length"), length);
        connect(length, &QSpinBox::valueChanged, this, [this, id](int value) {
            changeEdge(id, [&](Edge& changed) { changed.length = value; });
        });
    }
    if (options.stepwise && !edge.directed) {
        return;
    }
    if (!options.alwaysDirected) {
        auto* directed = new QCheckBox(tr("Directed"));
        directed->setObjectName("edgeDirected");
        directed->setChecked(edge.directed);
        form_->addRow(directed);
        connect(directed, &QCheckBox::toggled, this, [this, id](bool value) {
            changeEdge(id, [&](Edge& changed) { changed.directed = value; });
        });
    }
    form_->addRow(makeButton("reverse", tr("Turn it round"), this,
                             [this, id] { changeEdge(id, &Edge::reverse); }));
}

}  // namespace gadgetry
