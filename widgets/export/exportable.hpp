#pragma once

#include "core/explain/demonstration.hpp"
#include "core/teaching/lesson.hpp"
#include "widgets/export/picture.hpp"

namespace gadgetry {

/// All that can be exported from a tab, or from a file on the command line. What is absent is not
/// on offer.
struct Exportable {
    Catalog catalog;
    std::optional<Document> document = {};
    std::optional<Lesson> lesson = {};
    std::optional<Picture> board = {};
    std::optional<Picture> selection = {};
    std::optional<Picture> schematic = {};
    std::optional<Picture> strategy = {};
    std::optional<Picture> diagram = {};
    /// A gadget's demonstrations and cheats, or the lines of a solution or a strategy.
    std::vector<Demonstration> plays = {};
    /// The first of them is what the user is looking at.
    bool showsPlay = false;
    bool showsSchematic = false;
};

}  // namespace gadgetry
