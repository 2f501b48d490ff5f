#include "core/frameworks/plates/door_maze.hpp"

#include "core/board/grid_json.hpp"

namespace gadgetry::maze {

Size sizeOfMaze(Extent extent) {
    constexpr std::int64_t largeFrom = 100'000;
    if (const std::optional<Message> reason = whyTooLarge(extent)) {
        refuse(*reason);
    }
    return {extent.cells(),
            msg("plates", "The maze will be %1 × %2 cells.").arg(extent.width).arg(extent.height),
            extent.cells() >= largeFrom};
}

}  // namespace gadgetry::maze
