#include "tests/support/guest_pack.hpp"

#include "core/frameworks/tours/tour.hpp"
#include "core/games/graph/reduction/tour_routes.hpp"
#include "core/games/maze/maze.hpp"

namespace gadgetry::test {
namespace {

class GuestGame final : public Game {
public:
    explicit GuestGame(const std::string& id) : descriptor_(maze::descriptor()) {
        descriptor_.id = id;
        descriptor_.hardness = Hardness::NP;
        descriptor_.name = Message::verbatim("Game of " + id);
        const Art square("square", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">)"
                                   R"(<rect width="10" height="10" fill="#ff00ff"/></svg>)");
        descriptor_.palette.look = [square](const Piece& piece) {
            return maze::thingOf(piece) == maze::Thing::Start
                       ? Look{square}
                       : maze::descriptor().palette.look(piece);
        };
    }

    const Descriptor& descriptor() const override { return descriptor_; }

    Board read(const JsonView& position) const override { return maze::game().read(position); }

    void write(const Board& board, Json& position) const override {
        maze::game().write(board, position);
    }

    Board blank() const override { return maze::game().blank(); }

    Board sample(std::uint64_t seed) const override { return maze::game().sample(seed); }

    std::vector<Diagnostic> validate(const Board& board) const override {
        return maze::game().validate(board);
    }

    Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const override {
        return maze::game().start(board, depiction);
    }

    Result<Verdict> solve(const Board& board, SolveOptions options, Budget& budget) const override {
        return maze::game().solve(board, options, budget);
    }

    const Workbench* workbench() const override { return maze::game().workbench(); }

private:
    Descriptor descriptor_;
};

Resources guestResources(const std::string& id) {
    const std::string head = R"({"format": "gadgetry", "version": 1, "game": ")" + id + R"(", )";
    return {{"gadgets/" + id + "/plank.gadgetry", head + R"("title": "A plank",
                "position": {"rows": ["###", "...", "###"],
                             "things": [{"x": 1, "y": 1, "kind": "single_use"}]},
                "lab": {"ports": [{"name": "a", "at": [0, 1]}, {"name": "b", "at": [2, 1]}],
                        "contract": "single-use"}})"},
            {"examples/" + id + "/1.gadgetry", head + R"("title": "A short walk",
                "position": {"rows": ["..."], "start": [0, 0], "exit": [2, 0]}})"},
            {"kits/" + id + "/rooms.kit",
             R"({"format": "gadgetry-kit", "version": 1, "framework": "tours", "guards_end": true,
                 "roles": [
                  {"role": "start", "drawing": {"rows": ["."], "start": [0, 0]}},
                  {"role": "location", "caption": "The guest must come here.",
                   "drawing": {"rows": ["."], "things": [{"x": 0, "y": 0, "kind": "item"}]}},
                  {"role": "end", "drawing": {"rows": ["."], "exit": [0, 0]}},
                  {"role": "path", "contract": "single-use", "gadget": ")" +
                 id + R"(/plank"}]})"},
            {"docs/" + id + ".md", "# Guests\n\nA guest walks over planks.\n"}};
}

}  // namespace

GamePack guestPack(const std::string& id) {
    GamePack pack{std::make_shared<const GuestGame>(id), guestResources(id)};
    const Message& name = pack.game->descriptor().name;
    pack.routes = {hamilton::tourRoute(
        "rooms", name, "",
        {tours::tourReduction(tours::readTourKit(*pack.game, pack.resources, "rooms"))})};
    pack.manual = {{name, id}};
    return pack;
}

}  // namespace gadgetry::test
