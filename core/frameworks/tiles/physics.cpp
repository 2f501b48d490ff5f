#include "core/frameworks/tiles/physics.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/interruption.hpp"
#include "core/frameworks/tiles/rules.hpp"
#include "core/search/shortest_path.hpp"

namespace gadgetry::tiles {
namespace {

auto rankOf(const Actor& actor) {
    return std::tuple(actor.at.y, actor.at.x, actor.kind, actor.variant);
}

void leaveCrowd(BoardEdit& edit, const Actor& actor) {
    Stack stack = edit.board().stack(ElementId::of(actor.at));
    stack.erase(std::ranges::find(stack, Piece{actor.kind, actor.variant}));
    edit.setStack(ElementId::of(actor.at), std::move(stack));
}

std::vector<Actor> actorsOnlyIn(const std::vector<Actor>& some, const std::vector<Actor>& others) {
    std::vector<Actor> only;
    std::ranges::set_difference(some, others, std::back_inserter(only), {}, rankOf, rankOf);
    return only;
}

std::optional<int> settingFor(int count) {
    return count != 0 ? std::optional(count) : std::nullopt;
}

}  // namespace

void joinCrowd(BoardEdit& edit, const Palette& palette, ElementId element, Piece piece) {
    const auto levelOf = [&](const Piece& other) {
        return std::tuple(palette[other.kind].layer, other.kind, other.variant);
    };
    Stack stack = edit.board().stack(element);
    const auto place = std::ranges::upper_bound(stack, levelOf(piece), {}, levelOf);
    stack.insert(place, std::move(piece));
    edit.setStack(element, std::move(stack));
}

void appendKey(const State& state, Key& key) {
    for (const int value : {state.avatar.x, state.avatar.y, state.pose, state.stock}) {
        appendToKey(key, value);
    }
    appendToKey(key, countOf(state.actors));
    for (const Actor& actor : state.actors) {
        for (const int value : {actor.at.x, actor.at.y, actor.kind.value, actor.variant}) {
            appendToKey(key, value);
        }
    }
    key += static_cast<char>(state.counters.size());
    for (const int counter : state.counters) {
        appendToKey(key, counter);
    }
    key += state.codes;
}

State stateOf(std::string_view key) {
    State state{{takeFromKey(key), takeFromKey(key)}, takeFromKey(key), takeFromKey(key), {}};
    state.actors.resize(takeFromKey(key));
    for (Actor& actor : state.actors) {
        actor = {
            {takeFromKey(key), takeFromKey(key)}, PieceKind(takeFromKey(key)), takeFromKey(key)};
    }
    state.counters.resize(static_cast<unsigned char>(key.front()));
    key.remove_prefix(1);
    for (int& counter : state.counters) {
        counter = takeFromKey(key);
    }
    state.codes = key;
    return state;
}

Verdict solvedBy(Line line, SolveOptions options, Message basis) {
    Verdict verdict{
        .outcome = Outcome::FirstWins, .basis = std::move(basis), .line = std::move(line)};
    verdict.cost = std::ssize(verdict.line);
    if (options.certificate) {
        verdict.certificate = Solution{verdict.line};
    }
    return verdict;
}

Physics::Physics(Board board, const Palette& palette, CellBox box)
    : board_(std::move(board)),
      palette_(palette),
      box_(box),
      slots_(interruptibleVector(box.extent.cells(), -1)) {}

void Physics::track(Cell cell, Code code) {
    slots_[indexInBox(cell)] = countOf(changing_);
    interruptibleAppend(changing_, cell);
    initial_.codes += code;
}

void Physics::trackAvatar(PieceKind kind) {
    avatar_ = kind;
    if (const std::optional<ElementId> element = board_.find(kind)) {
        initial_.avatar = element->cell();
        initial_.pose = board_.piece(*element, kind)->variant;
    }
}

void Physics::trackStock(const std::string& setting) {
    stockSetting_ = setting;
    initial_.stock = board_.setting(setting).value_or(0);
}

void Physics::trackActors(PieceKind kind) {
    for (const auto& [element, stack] : board_.stacks()) {
        for (const Piece& piece : stack) {
            if (piece.kind == kind) {
                initial_.actors.push_back({element.cell(), kind, piece.variant});
            }
        }
    }
    std::ranges::sort(initial_.actors, {}, rankOf);
}

void Physics::trackCounter(const std::string& setting) {
    counterSettings_.push_back(setting);
    initial_.counters.push_back(board_.setting(setting).value_or(0));
}

void Physics::Turn::set(Cell cell, Code code) {
    if (at(cell) != code) {
        undo_.overwritten.emplace_back(cell, at(cell));
        physics_.set(state, cell, code);
    }
}

Undo Physics::make(State& state, Move move) const {
    Undo undo{state.avatar, state.pose, state.stock, {}, state.actors, state.counters};
    Turn turn(*this, state, undo);
    apply(turn, move);
    std::ranges::sort(state.actors, {}, rankOf);
    return undo;
}

void Physics::undo(State& state, const Undo& undo) const {
    for (const auto& [cell, code] : std::views::reverse(undo.overwritten)) {
        set(state, cell, code);
    }
    state.avatar = undo.avatar;
    state.pose = undo.pose;
    state.stock = undo.stock;
    state.actors = undo.actors;
    state.counters = undo.counters;
}

void Physics::depict(const State& state, const Undo& undo, BoardEdit& edit) const {
    if (avatar_) {
        edit.remove(ElementId::of(undo.avatar), *avatar_);
    }
    for (const auto& [cell, before] : undo.overwritten) {
        depictCell(edit, cell, at(state, cell));
    }
    depictActors(state, undo, edit);
    if (avatar_) {
        edit.put(palette_, ElementId::of(state.avatar), {*avatar_, state.pose});
    }
    for (std::size_t index = 0; index < counterSettings_.size(); ++index) {
        edit.setSetting(counterSettings_[index], settingFor(state.counters[index]));
    }
    if (state.stock != undo.stock && !stockSetting_.empty()) {
        edit.setSetting(stockSetting_, settingFor(state.stock));
    }
}

/// An actor's arrival follows right on its departure, which is how a patch comes to show it moving.
void Physics::depictActors(const State& state, const Undo& undo, BoardEdit& edit) const {
    std::vector<Actor> arrivals = actorsOnlyIn(state.actors, undo.actors);
    const auto arrive = [&](const Actor& actor) {
        joinCrowd(edit, palette_, ElementId::of(actor.at), {actor.kind, actor.variant});
    };
    std::vector<Actor> vanished;
    for (const Actor& gone : actorsOnlyIn(undo.actors, state.actors)) {
        const auto near = std::ranges::find_if(arrivals, [&](const Actor& actor) {
            const Cell step = actor.at - gone.at;
            return actor.kind == gone.kind && std::abs(step.x) <= 1 && std::abs(step.y) <= 1;
        });
        if (near == arrivals.end()) {
            vanished.push_back(gone);
            continue;
        }
        leaveCrowd(edit, gone);
        arrive(*near);
        arrivals.erase(near);
    }
    std::ranges::for_each(arrivals, arrive);
    for (const Actor& gone : vanished) {
        leaveCrowd(edit, gone);
    }
}

void Physics::setVariant(BoardEdit& edit, Cell cell, PieceKind kind, int variant) const {
    Piece piece = *board_.piece(ElementId::of(cell), kind);
    piece.variant = variant;
    edit.put(palette_, ElementId::of(cell), std::move(piece));
}

std::optional<Move> Physics::moveCalled(const State& state, std::string_view text) const {
    for (const Move move : moves(state)) {
        if (this->text(move) == text) {
            return move;
        }
    }
    return std::nullopt;
}

Move Physics::moveSpelled(const State& state, std::string_view text) const {
    const std::size_t step =
        text.size() == 1 ? std::string_view("lurd").find(text) : std::string_view::npos;
    return step != std::string_view::npos ? Move{static_cast<int>(step)}
                                          : moveCalled(state, text).value_or(Move());
}

Result<Line> Physics::approach(const State& state, Cell cell) const {
    for (const Move move : moves(state)) {
        if (clicks(state, move) == std::vector{ElementId::of(cell)}) {
            return Line{text(move)};
        }
    }
    return Error{refusal(state, {})};
}

Verdict Physics::solve(SolveOptions options, Budget& budget) const {
    const TileRules rules(*this);
    StepSpace<TileRules> space(rules);
    return findShortestPath(space, options, budget);
}

}  // namespace gadgetry::tiles
