// The menu of the right button.

#include <QInputDialog>

#include "core/gadget/parts.hpp"
#include "widgets/common/controls.hpp"
#include "widgets/common/text.hpp"
#include "widgets/editors/board_editor.hpp"
#include "widgets/editors/port_tool.hpp"

namespace gadgetry {

void BoardEditor::addCommandAction(QMenu& menu, const QString& text, EditCommand command) {
    if (supports(command)) {
        menu.addAction(text, this, [this, command] { perform(command); });
    }
}

void BoardEditor::showMenu(std::optional<ElementId> element, QPoint place) {
    QMenu& menu = *makeContextMenu(this);
    // Its actions are about the drawing as it is now.
    connect(&model(), &DocumentModel::editing, &menu, &QWidget::close);
    if (stamp_.isCarrying()) {
        addCommandAction(menu, tr("Rotate"), EditCommand::Rotate);
        addCommandAction(menu, tr("Mirror"), EditCommand::Mirror);
        menu.addAction(tr("Put It Away"), this, &BoardEditor::stopCarrying);
        menu.popup(place);
        return;
    }
    if (element) {
        addElementActions(menu, *element);
        menu.addSeparator();
        addPortActions(menu, *element);
        const std::vector<StampedPart>& parts = model().document().parts;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (partHolds(model().board(), parts[index], *element)) {
                addPartActions(menu, index);
            }
        }
    }
    menu.addSeparator();
    const bool isOnSelection = element && isSelected(*element);
    if (isOnSelection) {
        addCommandAction(menu, tr("Cut"), EditCommand::Cut);
        addCommandAction(menu, tr("Copy"), EditCommand::Copy);
        addCommandAction(menu, tr("Delete"), EditCommand::Delete);
        addCommandAction(menu, tr("Rotate"), EditCommand::Rotate);
        addCommandAction(menu, tr("Mirror"), EditCommand::Mirror);
        addCommandAction(menu, tr("Lift into the Lab"), EditCommand::Lift);
    } else {
        addCommandAction(menu, tr("Paste"), EditCommand::Paste);
        addCommandAction(menu, tr("Stamp a Gadget…"), EditCommand::Stamp);
        addCommandAction(menu, tr("Select All"), EditCommand::SelectAll);
    }
    menu.popup(place);
}

void BoardEditor::askForText(const QString& title, const QString& label, const QString& text,
                             const std::function<void(const std::string&)>& entered) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(text);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [entered](const QString& typed) { entered(typed.trimmed().toStdString()); });
    connect(&model(), &DocumentModel::editing, dialog, &QWidget::close);
    dialog->open();
}

void BoardEditor::addPortActions(QMenu& menu, ElementId element) {
    if (!model().isGadget() || element.kind == ElementKind::Edge) {
        return;
    }
    const std::vector<Port>& ports = model().design().ports;
    const auto port = std::ranges::find(ports, element, &Port::at);
    const auto toggle = [this, element] { togglePort(model(), element); };
    if (port == ports.end()) {
        menu.addAction(tr("Make This a Port"), this, toggle)
            ->setEnabled(countOf(ports) < mostPorts);
        return;
    }
    const QString name = QString::fromStdString(port->name);
    const auto rename = [this, element](const std::string& wanted) {
        say(translated(renamePort(model(), element, wanted)));
    };
    menu.addAction(asButtonText(tr("Rename Port %1…").arg(name)), this,
                   [=, this] { askForText(tr("Rename"), tr("The port's name:"), name, rename); });
    menu.addAction(asButtonText(tr("Remove Port %1").arg(name)), this, toggle);
}

void BoardEditor::addPartActions(QMenu& menu, std::size_t index) {
    const StampedPart part = model().document().parts[index];
    const QString name = QString::fromStdString(part.name);
    menu.addSeparator();
    menu.addAction(asButtonText(tr("Select “%1”").arg(name)), this,
                   [this, part] { selectPart(part); });
    menu.addAction(tr("Open a Copy of This Part"), this, [this, part] {
        emit documentRequested(documentOf(gadgetOfPart(model().game(), model().board(), part)));
    });
    const auto rename = [this, index](const std::string& wanted) {
        Attachments changed = model().attachments();
        changed.parts[index].name = wanted.empty() ? changed.parts[index].name : wanted;
        model().editAttachments(tr("Rename"), std::move(changed));
    };
    menu.addAction(tr("Rename This Part…"), this,
                   [=, this] { askForText(tr("Rename"), tr("The part's name:"), name, rename); });
    menu.addAction(tr("Dissolve This Part"), this, [this, index] {
        Attachments changed = model().attachments();
        changed.parts.erase(changed.parts.begin() + static_cast<std::ptrdiff_t>(index));
        model().editAttachments(tr("Dissolve a part"), std::move(changed));
    });
}

}  // namespace gadgetry
