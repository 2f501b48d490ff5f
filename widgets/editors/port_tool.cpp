#include "widgets/editors/port_tool.hpp"

#include "core/gadget/workbench.hpp"
#include "widgets/common/text.hpp"

namespace gadgetry {

void PortTool::press(const Pointer& pointer) {
    if (!pointer.element || pointer.element->kind == ElementKind::Edge) {
        return;
    }
    const ElementId element = *pointer.element;
    Design design = model_.design();
    if (std::erase_if(design.ports, [&](const Port& port) { return port.at == element; }) > 0) {
        model_.editDesign(translated(msg("editor", "Remove a port")), design);
    } else if (countOf(design.ports) < mostPorts) {
        const auto node = model_.board().nodes().find(element);
        const std::string own = node == model_.board().nodes().end() ? "" : node->second.name;
        const bool usable =
            isPortName(own) && std::ranges::count(design.ports, own, &Port::name) == 0;
        design.ports.push_back({usable ? own : freshPortName(design), element});
        model_.editDesign(translated(msg("editor", "Mark a port")), design, [&](BoardEdit& edit) {
            model_.game().workbench()->preparePort(edit, element);
        });
    }
}

}  // namespace gadgetry
