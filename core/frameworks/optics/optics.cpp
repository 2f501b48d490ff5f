#include "core/frameworks/optics/optics.hpp"

#include "core/board/edit/pieces.hpp"

namespace gadgetry::optics {
namespace {

int facingOf(const Piece& piece) {
    return headingOf(static_cast<Direction>(piece.variant));
}

Point centreOf(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

}  // namespace

Cell hopOf(int heading) {
    constexpr std::array<Cell, 4> eastToSouth = {{{1, 0}, {2, 1}, {1, 1}, {1, 2}}};
    Cell hop = eastToSouth[heading % 4];
    for (int turn = 0; turn < heading / 4; ++turn) {
        hop = {-hop.y, hop.x};
    }
    return hop;
}

Optics::Optics(const Board& board) : board_(board) {
    if (const std::optional<ElementId> source = board.find(sourcePiece)) {
        source_ = Ray{source->cell(), facingOf(*board.piece(*source, sourcePiece))};
    }
    for (const Wire& wire : wiresOf(board)) {
        const bool areFree = !partners_.contains(wire.source) && !partners_.contains(wire.target);
        const bool arePaired =
            partners_.contains(wire.source) && partners_[wire.source] == wire.target.cell();
        if (areFree && wire.source != wire.target) {
            partners_[wire.source] = wire.target.cell();
            partners_[wire.target] = wire.source.cell();
        } else if (!arePaired) {
            overpaired_.push_back(wire.source);
        }
    }
}

const Piece* Optics::pieceAt(Cell cell) const {
    const Stack& stack = board_.stack(ElementId::of(cell));
    return stack.empty() ? nullptr : &stack.back();
}

std::vector<ElementId> Optics::strayTeleporters() const {
    std::vector<ElementId> strays = overpaired_;
    for (const auto& [element, stack] : board_.stacks()) {
        if (stack.back().kind == teleporterPiece && !partners_.contains(element)) {
            strays.push_back(element);
        }
    }
    return strays;
}

bool Optics::isWalledIn(Ray ray) const {
    const Cell hop = hopOf(ray.heading);
    const auto isWall = [&](Cell offset) { return board_.ground(ray.at + offset) == wall; };
    // A knight's move passes over two cells.
    const Cell half{hop.x / 2, hop.y / 2};
    return isWall(hop) || (ray.heading % 2 == 1 && (isWall(half) || isWall(hop - half)));
}

std::optional<Ray> Optics::onwardFrom(Ray arrival) const {
    const Piece* piece = pieceAt(arrival.at);
    if (piece == nullptr || piece->kind == itemPiece || piece->kind == polariserPiece ||
        (piece->kind == fixedPolariserPiece && piece->variant == arrival.heading % axes)) {
        return arrival;
    }
    const auto partner = partners_.find(ElementId::of(arrival.at));
    if (partner == partners_.end() || (facingOf(*piece) + axes) % headings != arrival.heading) {
        return std::nullopt;
    }
    return Ray{partner->second, facingOf(*pieceAt(partner->second))};
}

std::vector<Ray> Optics::flight(Ray ray) const {
    std::vector<Ray> arrivals;
    for (std::optional<Ray> leaving = ray; leaving && !isWalledIn(*leaving);
         leaving = onwardFrom(arrivals.back())) {
        arrivals.push_back({leaving->at + hopOf(leaving->heading), leaving->heading});
    }
    return arrivals;
}

std::vector<Ray> Optics::beam(const std::function<int(Cell)>& variantAt) const {
    std::vector<Ray> arrivals;
    for (std::optional<Ray> leaving = source_; leaving;) {
        const std::vector<Ray> leg = flight(*leaving);
        leaving.reset();
        for (const Ray& arrival : leg) {
            arrivals.push_back(arrival);
            if (holds(arrival.at, polariserPiece) &&
                variantAt(arrival.at) != arrival.heading % axes) {
                return arrivals;
            }
            if (holds(arrival.at, mirrorPiece)) {
                leaving = Ray{arrival.at, reflected(arrival.heading, variantAt(arrival.at))};
            }
        }
    }
    return arrivals;
}

std::optional<Ray> Optics::leavingAsDrawn(Ray arrival) const {
    if (holds(arrival.at, mirrorPiece)) {
        return Ray{arrival.at, reflected(arrival.heading, pieceAt(arrival.at)->variant)};
    }
    if (holds(arrival.at, polariserPiece) &&
        pieceAt(arrival.at)->variant != arrival.heading % axes) {
        return std::nullopt;
    }
    return onwardFrom(arrival);
}

std::vector<Beam> Optics::picture() const {
    const std::vector<Ray> arrivals = beam([this](Cell cell) { return pieceAt(cell)->variant; });
    std::vector<Beam> beams;
    beams.reserve(arrivals.size() + 1);
    for (const Ray& arrival : arrivals) {
        beams.push_back({centreOf(arrival.at - hopOf(arrival.heading)), centreOf(arrival.at)});
    }
    if (const std::optional<Ray> last =
            arrivals.empty() ? source_ : leavingAsDrawn(arrivals.back())) {
        const Point hop = centreOf(hopOf(last->heading));
        const double toTheBorder = 0.5 / std::max(std::abs(hop.x), std::abs(hop.y));
        beams.push_back({centreOf(last->at), centreOf(last->at) + hop * toTheBorder});
    }
    return beams;
}

}  // namespace gadgetry::optics
