#include "core/games/deflektor/solver/sight_graph.hpp"

namespace gadgetry::deflektor {

SightGraph::SightGraph(const Level& level, Budget& budget)
    : goals_(level.goals()), sightLines_(level.hasClock() ? optics::axes : 1) {
    const optics::Ray laser = level.optics().sourceRay().value_or(optics::Ray());
    senders_ = {laser.at};
    for (const Cell cell : level.changingCells()) {
        if (level.optics().holds(cell, optics::mirrorPiece)) {
            mirrorPlaces_[ElementId::of(cell)] = countOf(senders_);
            senders_.push_back(cell);
        }
    }
    for (int phase = 0; phase < phases(); ++phase) {
        sightLines_[phase].resize(senders_.size());
        look(level, phase, laser, sightLines_[phase].front());
        for (int place = 1; place < countOf(senders_) && !budget.exhausted(); ++place) {
            for (int heading = 0; heading < optics::headings; ++heading) {
                look(level, phase, {senders_[place], heading}, sightLines_[phase][place]);
            }
        }
    }
}

void SightGraph::look(const Level& level, int phase, optics::Ray leaving,
                      std::vector<SightLine>& lines) const {
    for (const optics::Ray& arrival : level.optics().flight(leaving)) {
        const Piece* piece = level.optics().pieceAt(arrival.at);
        if (piece == nullptr) {
            continue;
        }
        if (piece->kind == optics::polariserPiece &&
            (piece->variant + phase) % optics::axes != arrival.heading % optics::axes) {
            return;
        }
        if (mirrorPlaces_.contains(ElementId::of(arrival.at)) || piece->kind == optics::itemPiece ||
            piece->kind == optics::exitPiece) {
            lines.push_back({leaving, arrival.at});
        }
    }
}

std::vector<SightGraph::Edge> SightGraph::edgesFrom(VertexId from) const {
    const int stage = stageOf(from);
    std::vector<Edge> edges;
    if (from == hub(stage)) {
        for (int phase = 0; phase < phases() && stage < countOf(goals_); ++phase) {
            edges.push_back({vertex(stage, phase, 0)});
        }
        return edges;
    }
    if (placeOf(from) == goalPlace()) {
        return {{hub(stage + 1)}};
    }
    const int phase = phaseOf(from);
    for (const SightLine& line : sightLines_[phase][placeOf(from)]) {
        if (line.reaches == goals_[stage]) {
            edges.push_back({vertex(stage, phase, goalPlace()), line.leaving});
        } else if (const auto mirror = mirrorPlaces_.find(ElementId::of(line.reaches));
                   mirror != mirrorPlaces_.end()) {
            edges.push_back({vertex(stage, phase, mirror->second), line.leaving});
        }
    }
    return edges;
}

}  // namespace gadgetry::deflektor
