#pragma once

#include <optional>
#include <vector>

#include "core/gadget/library.hpp"
#include "core/trace/route.hpp"

namespace gadgetry {

struct Schematic;

/// One board of a chain. The first is the source, and has an empty trace.
struct ChainLink {
    const Game* game = nullptr;
    Message name;
    Stage stage;
    /// Null for a source or a formula.
    std::shared_ptr<const Schematic> schematic = {};
};

using LinkId = Id<struct ChainLinkTag>;

/// A step's place in a chain.
struct ChainStep {
    LinkId link;
    StepId step;
};

/// A source and all that a route made of it.
struct Chain {
    const Route* route = nullptr;
    std::vector<ChainLink> links;
    /// Set if building paused before a large board; the links then stop short of the target.
    std::optional<Size> awaiting = {};
    Variation variation = {};
    /// It comes from a file, and the route builds another board now.
    bool isOutdated = false;

    Derivation derivation() const { return {route, source(), variation}; }

    /// Why the source's answer says nothing about the result, if that is so.
    std::optional<Message> whyNothingCarriesOver() const;

    const ChainLink& operator[](LinkId id) const { return links[id.value]; }

    const Board& source() const { return links.front().stage.board; }

    const Board& result() const { return links.back().stage.board; }

    std::vector<ChainStep> steps() const;

    /// For each link, the elements that share an origin with `element`, through all the stages.
    std::vector<std::vector<Run>> kinOf(LinkId link, ElementId element) const;
    /// For each link before `link`, what these parts of the one just before it came from.
    std::vector<std::vector<Run>> ancestorsOf(LinkId link, std::vector<ElementId> sources) const;
};

/// The gadget that a step of this link has placed: its file if it has one, or else what the step
/// built.
Result<Gadget> liftStepGadget(const Chain& chain, LinkId link, const Step& step,
                              const GadgetLibrary& library);

enum class LargeBoards : std::uint8_t { Build, Pause };

/// A chain of only its source.
Chain chainFrom(const Derivation& derivation);

/// Why the route cannot start from the source, with the elements to blame.
std::optional<Diagnostic> findObjection(const Derivation& derivation, Budget& budget);

Result<Chain> buildChain(const Derivation& derivation, Budget& budget,
                         LargeBoards large = LargeBoards::Build);

}  // namespace gadgetry
