#include "core/lab/library.hpp"

#include "core/document/document.hpp"
#include "core/lab/gadget_files.hpp"

namespace gadgetry {

const std::vector<Gadget>& builtInGadgets() {
    static const std::vector<Gadget> all = [] {
        std::vector<Gadget> gadgets;
        for (const GadgetFile& file : gadgetFiles()) {
            gadgets.push_back(orRefuse(gadgetOf(orRefuse(readDocument(std::string(file.text))))));
            gadgets.back().id = file.path.substr(0, file.path.rfind('.'));
        }
        std::ranges::sort(gadgets, {}, &Gadget::id);
        return gadgets;
    }();
    return all;
}

const Gadget* findGadget(std::string_view id) {
    const auto found = std::ranges::find(builtInGadgets(), id, &Gadget::id);
    return found == builtInGadgets().end() ? nullptr : &*found;
}

}  // namespace gadgetry
