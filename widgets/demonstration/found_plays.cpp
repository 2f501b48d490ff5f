#include "widgets/demonstration/found_plays.hpp"

#include <map>
#include <mutex>

namespace gadgetry {
namespace {

struct KnownPlays {
    std::mutex mutex;
    std::map<std::string, std::shared_ptr<const GadgetDemonstrations>> byId;
};

KnownPlays& knownPlays() {
    static KnownPlays known;
    return known;
}

}  // namespace

bool isBuiltIn(const Gadget& gadget, const Catalog& catalog) {
    const Gadget* builtIn = catalog.findGadget(gadget.id);
    return builtIn != nullptr && builtIn->board == gadget.board && builtIn->design == gadget.design;
}

std::shared_ptr<const GadgetDemonstrations> knownPlaysOf(const Gadget& gadget,
                                                         const Catalog& catalog) {
    if (!isBuiltIn(gadget, catalog)) {
        return nullptr;
    }
    const std::scoped_lock lock(knownPlays().mutex);
    return knownPlays().byId[gadget.id];
}

Result<GadgetDemonstrations> findPlaysOf(const Gadget& gadget, const Catalog& catalog,
                                         Budget& budget) {
    if (const std::shared_ptr<const GadgetDemonstrations> known = knownPlaysOf(gadget, catalog)) {
        return *known;
    }
    Result<GadgetDemonstrations> found = guarded([&] {
        return orRefuse(
            demonstrate(gadget, captionsOf(gadget, catalog.libraryOf(*gadget.game)), budget));
    });
    if (found && found->status != CheckStatus::OutOfBudget && isBuiltIn(gadget, catalog)) {
        const std::scoped_lock lock(knownPlays().mutex);
        knownPlays().byId[gadget.id] = std::make_shared<const GadgetDemonstrations>(*found);
    }
    return found;
}

}  // namespace gadgetry
