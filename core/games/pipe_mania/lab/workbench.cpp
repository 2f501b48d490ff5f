#include "core/games/pipe_mania/lab/workbench.hpp"

#include "core/frameworks/tiles/walk_workbench.hpp"
#include "core/games/pipe_mania/rules/physics.hpp"

namespace gadgetry::pipes {
namespace {

class PipeWorkbench final : public tiles::WalkWorkbench {
public:
    PipeWorkbench()
        : WalkWorkbench(
              pipes::game(), endPiece, "pipe-mania/path",
              msg("pipes",
                  "A play counts only if it lays the required length inside the gadget.")) {}

    /// A gadget's required length counts the pipe inside it.
    bool isFinished(const Gadget& gadget, std::string_view codes) const override {
        int laid = 0;
        for (const unsigned char openings : codes) {
            laid += std::popcount(openings) / 2;
        }
        return laid >= gadget.board.setting(lengthSetting).value_or(0);
    }

    bool endsWithLastTask() const override { return true; }

protected:
    tiles::Enclosure enclose(const Gadget& gadget) const override {
        tiles::Enclosure closed = ringAround(gadget, yard);
        const std::int64_t tooLong = 2 * closed.board.extent().cells();
        closed.board.setSetting(lengthSetting, static_cast<int>(tooLong));
        return closed;
    }
};

}  // namespace

const Workbench& workbench() {
    static const PipeWorkbench only;
    return only;
}

}  // namespace gadgetry::pipes
