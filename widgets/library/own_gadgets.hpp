#pragma once

#include <QString>

#include "core/registry/catalog.hpp"

namespace gadgetry {

/// A gadget in the user's library, which is a folder of ordinary documents.
struct OwnGadget {
    Gadget gadget;
    QString path;
};

/// Files that cannot be read are reported, and left alone.
std::vector<OwnGadget> ownGadgets(const Catalog& catalog, Warnings& unread);
/// Never replaces another, even of the same name.
Status saveOwnGadget(const Catalog& catalog, const Gadget& gadget);

}  // namespace gadgetry
