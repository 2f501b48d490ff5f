#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/trace/chain.hpp"

namespace gadgetry {

/// One play seen in every link of a chain. The last link holds the real play, and the guides
/// translate it upwards as far as the anchor: the link whose own solver gives the strategy.
/// Formulas above the anchor only share its assignment.
class ChainPlay {
public:
    explicit ChainPlay(std::shared_ptr<const Chain> chain);

    LinkId anchor() const { return anchor_; }

    const Chain& chain() const { return *chain_; }

    /// After playing in it, `mirror` it before asking for another link's match.
    Match& target();

    const Match& match(LinkId link) const { return *matches_[link.value]; }

    /// Plays the target's line and brings the other links along. False if the play has left the
    /// construction; the others then stay at the last position that it stood for.
    bool goTo(const Line& targetLine);
    /// The same for a target that is played elsewhere, which spares replaying it.
    bool mirror(const Match& target);

    /// Whether a move in this link, now, has a counterpart in the target.
    bool accepts(LinkId link) const;

    /// The next target moves by the anchor's strategy. None if the construction does not say.
    Line carriedMoves(Budget& budget);

    /// Is asked with the anchor's match, at the position in question.
    using AnchorAdviser = std::function<std::optional<Advice>(const Match& anchor)>;

    /// The next target moves if the anchor is played as the adviser says, whoever that helps.
    Line movesFollowing(const AnchorAdviser& adviser, Budget& budget);
    /// For such an adviser: the best move in the position in question.
    std::optional<Advice> bestAdvice(Budget& budget);

    /// The moves by the anchor's strategy, on and on until the game or the budget ends.
    Line playOut(Budget& budget);

    /// The target moves that make `move` in an earlier link.
    Result<Line> translate(LinkId link, const std::string& move, Budget& budget);

    /// The source's verdict as the target's, with the line that the construction gives for it if
    /// that is short enough to list. Unknown for a faulty route. Fails if that line does not end as
    /// the verdict says, since the reduction is then wrong.
    Result<Verdict> carryOver(Budget& budget);

private:
    /// A move that the user made, which overrides the strategy in one position of one link.
    struct Wish {
        LinkId link;
        Line after;
        std::string move;
    };

    std::optional<Advice> adviseAnchor(const Line& line, Budget& budget);
    std::optional<Advice> advise(LinkId link, const Line& line, Budget& budget);
    Line follow(LinkId link, Budget& budget);
    bool playOn(Budget& budget);

    std::shared_ptr<const Chain> chain_;
    LinkId anchor_;
    std::vector<std::unique_ptr<Match>> matches_;
    /// The anchor's last principal line, which is best play from move `bestFrom_` on.
    Line bestLine_;
    std::size_t bestFrom_ = 0;
    Outcome bestOutcome_ = Outcome::Open;
    std::optional<Wish> wish_;
    /// Set while `movesFollowing` runs.
    AnchorAdviser adviser_;
};

}  // namespace gadgetry
