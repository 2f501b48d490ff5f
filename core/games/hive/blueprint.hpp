#pragma once

#include "core/games/hive/script.hpp"
#include "core/games/hive/stagecraft.hpp"

namespace gadgetry::hive {

/// The clauses for a gadget that plays a script. Whether it stays quiet between the trips is left
/// out until `calm` asks for it.
class Blueprint {
public:
    struct Opening {
        std::string port;
        /// Exactly one is used.
        std::vector<Mouth> mouths;
    };

    /// `drawing` holds the gadget's own pieces, on whose tips the ports lie.
    Blueprint(Gates& gates, Scene drawing, std::vector<Opening> openings, Script script,
              Hints hints = {});

    const Script& script() const { return script_; }

    /// At this rest the side must have no move but a selfmate. False if that was demanded before.
    bool calm(int rest, Side side);
    /// The last port must lie in a half of its own, if the script has a Spider to get there.
    void requireGap();

private:
    /// If the mouth is used, the rig's chain goes on from it, and touches only its tip.
    void addChain(const Scene& drawing, const Mouth& mouth, int links, Scene& scene);
    void addChains(Scene& scene);
    void requireOneHive(const Scene& scene);
    void requireNoEnclosure(const Scene& scene);
    /// Each hex of `members` must be joined to a source by a path of such hexes.
    void requireReached(const HexLiterals& members, HexLiterals sources, int sweeps);
    void playTrip(int rest, const Script::Trip& trip);
    /// Makes the next move of each branch, with `made` moves behind them, and then the others.
    void playOn(int rest, const Scene& scene, Side mover, int made,
                const std::vector<Script::Branch>& branches);
    void keepHalvesApart(const Scene& scene);
    const std::vector<Mouth>& mouthsOf(const std::string& port) const;

    Gates& gates_;
    std::vector<Opening> openings_;
    Script script_;
    Stagecraft craft_;
    /// The hexes of a second half, which only a Spider gets to. None if the gadget is in one piece.
    HexLiterals farHalf_;
    std::map<int, Scene> rests_;
    std::set<std::pair<int, Side>> calmed_;
};

}  // namespace gadgetry::hive
