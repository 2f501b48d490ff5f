#pragma once

#include "core/games/hive/lab/move_encoding.hpp"
#include "core/games/hive/lab/script.hpp"

namespace gadgetry::hive {

/// The clauses for a gadget that plays a script. Whether it stays quiet between the trips is left
/// out until `calm` asks for it.
class GadgetEncoding {
public:
    struct Opening {
        std::string port;
        /// Exactly one is used.
        std::vector<ChainEnd> ends;
    };

    /// `drawing` holds the gadget's own pieces, on whose tips the ports lie.
    GadgetEncoding(Gates& gates, PositionEncoding drawing, std::vector<Opening> openings,
                   Script script, Hints hints = {});

    const Script& script() const { return script_; }

    /// At this rest the side must have no move but a selfmate. False if that was demanded before.
    bool calm(int rest, Side side);
    /// The last port must lie in a half of its own, if the script has a Spider to get there.
    void requireGap();

private:
    /// If the mouth is used, the rig's chain goes on from it, and touches only its tip.
    void addChain(const PositionEncoding& drawing, const ChainEnd& end, int links,
                  PositionEncoding& position);
    void addChains(PositionEncoding& position);
    void requireOneHive(const PositionEncoding& position);
    void requireNoEnclosure(const PositionEncoding& position);
    /// Each hex of `members` must be joined to a source by a path of such hexes.
    void requireReached(const HexLiterals& members, HexLiterals sources, int sweeps);
    void playTrip(int rest, const Script::Trip& trip);
    /// Makes the next move of each branch, with `made` moves behind them, and then the others.
    void playOn(int rest, const PositionEncoding& position, Side mover, int made,
                const std::vector<Script::Branch>& branches);
    void keepHalvesApart(const PositionEncoding& position);
    const std::vector<ChainEnd>& endsOf(const std::string& port) const;

    Gates& gates_;
    std::vector<Opening> openings_;
    Script script_;
    MoveEncoding moves_;
    /// The hexes of a second half, which only a Spider gets to. None if the gadget is in one piece.
    HexLiterals farHalf_;
    std::map<int, PositionEncoding> rests_;
    std::set<std::pair<int, Side>> calmed_;
};

}  // namespace gadgetry::hive
