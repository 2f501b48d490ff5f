#pragma once

#include "core/base/budget.hpp"
#include "core/games/spiders/rules/web.hpp"

namespace gadgetry::spiders {

/// A set of places for each spider.
using Box = std::vector<Bits>;

/// The spiders' joint moves in one situation, less those that lie in boxes known to lose. It finds
/// what is left without listing what is not.
class MoveCover {
public:
    /// Each spider's steps, in the order in which to try them.
    MoveCover(std::vector<std::vector<Place>> steps, Budget& budget);

    /// The box must outlive this.
    void add(const Box& box);
    /// A legal joint move in no box. Refuses (see `guarded`) when the budget is spent.
    std::optional<std::vector<Place>> findOpenMove();

    /// Once no move is open: a box that holds `spiders`, from which every move is covered.
    Box widened(const Web& web, const Bits& intact, const std::vector<Place>& spiders);

private:
    enum class Sharing : std::uint8_t { Forbidden, Allowed };

    bool extend(std::size_t spider, const Bits& holding, Sharing sharing);
    Bits noBetterThanItsSteps(std::size_t spider) const;

    std::vector<std::vector<Place>> steps_;
    Budget& budget_;
    /// Whether a spider has a step in common with another.
    std::vector<bool> contested_;
    std::vector<const Box*> boxes_;
    /// By spider and step: the boxes that hold it.
    std::vector<std::vector<Bits>> holders_;
    /// By spider: the boxes that hold all steps of it and of every later spider.
    std::vector<Bits> holdTheRest_;
    std::vector<Place> move_;
};

}  // namespace gadgetry::spiders
