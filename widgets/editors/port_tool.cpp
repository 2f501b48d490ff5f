#include "widgets/editors/port_tool.hpp"

#include <algorithm>

#include "core/board/direction.hpp"
#include "core/gadget/workbench.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void togglePort(DocumentModel& model, ElementId element) {
    Design design = model.design();
    if (std::erase_if(design.ports, [&](const Port& port) { return port.at == element; }) > 0) {
        model.editDesign(translated(msg("editor", "Remove a port")), design);
    } else if (countOf(design.ports) < mostPorts) {
        const auto node = model.board().nodes().find(element);
        const std::string own = node == model.board().nodes().end() ? "" : node->second.name;
        const bool usable =
            whyNoSignalName(own).empty() && std::ranges::count(design.ports, own, &Port::name) == 0;
        design.ports.push_back({usable ? own : freshPortName(design), element});
        model.editDesign(translated(msg("editor", "Mark a port")), design, [&](BoardEdit& edit) {
            model.game().workbench()->preparePort(edit, element);
        });
    }
}

Message renamePort(DocumentModel& model, ElementId at, const std::string& name) {
    Design design = model.design();
    const auto port = std::ranges::find(design.ports, at, &Port::at);
    if (port == design.ports.end()) {
        return {};
    }
    const Message objection =
        model.game().workbench()->whyNoNameFor(orRefuse(gadgetOf(model.document())), *port, name);
    if (objection.empty()) {
        design.contract = withPortRenamed(design.contract, port->name, name);
        port->name = name;
        model.editDesign(translated(msg("editor", "Rename a port")), design);
    }
    return objection;
}

void PortTool::press(const Pointer& pointer) {
    const bool isPlace = pointer.element && pointer.element->kind != ElementKind::Edge;
    pressed_ = isPlace ? pointer.element : std::nullopt;
    reached_ = pressed_.value_or(ElementId());
    hasLeft_ = false;
}

void PortTool::drag(const Pointer& pointer) {
    std::vector<Port> ports = model_.design().ports;
    const auto port = std::ranges::find(ports, pressed_, &Port::at);
    hasLeft_ = hasLeft_ || pointer.element != pressed_;
    if (port == ports.end() || !pointer.element || pointer.element->kind == ElementKind::Edge ||
        (pointer.element != pressed_ &&
         std::ranges::count(ports, pointer.element, &Port::at) > 0)) {
        return;
    }
    port->at = reached_ = *pointer.element;
    canvas_.overlay().ports = std::move(ports);
}

void PortTool::release(const Pointer& /*pointer*/) {
    const std::optional<ElementId> pressed = pressed_;
    cancel();
    if (pressed && !hasLeft_) {
        togglePort(model_, *pressed);
    } else if (pressed && reached_ != pressed) {
        movePort(*pressed, reached_);
    }
}

void PortTool::cancel() {
    pressed_.reset();
    canvas_.overlay().ports = model_.design().ports;
}

/// A gap in a grid's border closes behind its port.
void PortTool::movePort(ElementId from, ElementId to) {
    Design design = model_.design();
    for (Port& port : design.ports) {
        port.at = port.at == from ? to : port.at;
    }
    model_.editDesign(translated(msg("editor", "Move a port")), design, [&](BoardEdit& edit) {
        const Board& board = edit.board();
        if (board.kind() == BoardKind::Grid && outwardFrom(from.cell(), board.extent()) &&
            board.stack(from).empty()) {
            edit.setGround(from.cell(), 1, GroundKind(0));
        }
        model_.game().workbench()->preparePort(edit, to);
    });
}

}  // namespace gadgetry
