#include "core/frameworks/puzzlescript/game/rule_game.hpp"

#include <algorithm>
#include <deque>

#include "core/base/random.hpp"
#include "core/base/resources.hpp"
#include "core/base/text.hpp"
#include "core/board/edit/grid_edits.hpp"
#include "core/frameworks/puzzlescript/game/description.hpp"
#include "core/frameworks/puzzlescript/game/level_files.hpp"
#include "core/frameworks/puzzlescript/game/position.hpp"
#include "core/frameworks/puzzlescript/game/rule_match.hpp"
#include "core/frameworks/puzzlescript/lab/workbench.hpp"

namespace gadgetry::puzzlescript {

namespace {

constexpr std::int64_t mostFieldBytes = std::int64_t{1} << 29;

void keepForAWhile(const std::shared_ptr<const Program>& program) {
    constexpr std::size_t mostKept = 16;
    static std::mutex guard;
    static std::deque<std::shared_ptr<const Program>> recent;
    const std::scoped_lock lock(guard);
    recent.push_back(program);
    if (recent.size() > mostKept) {
        recent.pop_front();
    }
}

Conventions languageConventions() {
    return {.inputOf =
                [](std::string_view text) {
                    const std::string word = lowered(trimmed(text));
                    return word == "pass" ? Input::Tick : inputOf(word);
                },
            .textOf = [](Input input, bool /*pushes*/) { return std::string(textOf(input)); },
            .spelling = msg("puzzlescript", "A move is up, down, left, right, action or tick.")};
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) {
            plain += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return plain;
}

}  // namespace

Result<const RuleGame*> gameOfRules(std::string_view text) {
    static std::mutex guard;
    // Never destroyed, since a search on another thread may outlast the end of `main`.
    static auto& games = *new std::map<std::string_view, std::unique_ptr<const RuleGame>>();
    std::string source = withPlainLineEnds(text);
    if (const std::scoped_lock lock(guard); games.contains(source)) {
        return games.at(source).get();
    }
    const Result<std::shared_ptr<const Program>> program = compile(std::move(source));
    if (!program) {
        return program.error();
    }
    auto game = std::make_unique<const RuleGame>(*program);
    const std::string_view key = game->ruleText();
    const std::scoped_lock lock(guard);
    return games.try_emplace(key, std::move(game)).first->second.get();
}

const std::string& builtInRules(const std::string& name) {
    return builtInResources().at("rules/" + name + ".puzzlescript");
}

RuleGame::RuleGame(const std::shared_ptr<const Program>& program)
    : source_(program->source),
      warnings_(program->warnings),
      program_(program),
      code_(*program),
      descriptor_(describe(*program, code_)),
      conventions_(languageConventions()),
      workbench_(makeWorkbench(*this, "")) {
    keepForAWhile(program);
    if (program->chance) {
        whyUndecided_ = msg("puzzlescript",
                            "The rule on line %1 leaves something to chance. Such a game can be "
                            "played, but no search or check can say what will happen in it.")
                            .arg(program->chance->line);
    }
}

void RuleGame::dress(Descriptor descriptor, Conventions conventions,
                     const std::string& starterGadget) {
    descriptor_ = std::move(descriptor);
    conventions_ = std::move(conventions);
    workbench_ = makeWorkbench(*this, starterGadget);
}

std::shared_ptr<const Program> RuleGame::program() const {
    const std::scoped_lock lock(compiling_);
    std::shared_ptr<const Program> program = program_.lock();
    if (!program) {
        program_ = program = orRefuse(compile(source_));
        keepForAWhile(program);
    }
    return program;
}

Board RuleGame::read(const JsonView& position) const {
    return readPosition(position, program()->file, code_, descriptor_.palette);
}

void RuleGame::write(const Board& board, Json& position) const {
    writePosition(board, program()->file, code_, position);
}

Board RuleGame::walledRoom(Extent extent) const {
    Board board(BoardKind::Grid);
    board.setExtent(extent);
    const int margin = code_.wall() ? 1 : 0;
    for (int y = margin; y < extent.height - margin; ++y) {
        board.setGround({margin, y}, extent.width - 2 * margin, code_.floor());
    }
    return board;
}

Board RuleGame::blank() const {
    const std::shared_ptr<const Program> rules = program();
    const RuleFile& file = rules->file;
    std::vector<NameId> names = {file.player};
    if (!file.winConditions.empty()) {
        const WinCondition& goal = file.winConditions.front();
        for (const NameId name : {goal.subject, goal.on.value_or(goal.subject)}) {
            if (std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    Board board = walledRoom({11, 8});
    BoardEdit edit(board);
    for (int index = 0; index < countOf(names); ++index) {
        const Name& name = file[names[index]];
        const int count = name.kind == NameKind::Aggregate ? countOf(name.objects) : 1;
        for (const ObjectId object : std::span(name.objects).first(count)) {
            if (descriptor_.palette[BoardCode::kindOf(object)].drawable) {
                edit.put(descriptor_.palette, ElementId::of({2 + 3 * index, 3}),
                         {BoardCode::kindOf(object)});
            }
        }
    }
    return board;
}

Board RuleGame::sample(std::uint64_t seed) const {
    Random random(seed);
    const Palette& palette = descriptor_.palette;
    Board board(BoardKind::Grid);
    board.setExtent({random.between(4, 5), 4});
    std::vector<Cell> cells = boxCells({{}, board.extent()});
    for (const Cell cell : cells) {
        board.setGround(cell, 1, code_.wall() && random.oneIn(6) ? GroundKind(0) : code_.floor());
    }
    const int copies = random.oneIn(3) ? 2 : 1;
    BoardEdit edit(board);
    for (PieceKind kind; kind.value < countOf(palette.pieces); ++kind.value) {
        const PieceEntry& entry = palette[kind];
        const int count = entry.supply == Supply::Any && !entry.isAvatar ? copies : 1;
        for (int copy = 0; copy < count && entry.drawable && !cells.empty(); ++copy) {
            std::swap(cells[random.below(countOf(cells))], cells.back());
            paintCells(edit, palette, {cells.back()}, Piece{kind});
            cells.pop_back();
        }
    }
    return board;
}

std::vector<Diagnostic> RuleGame::validate(const Board& board) const {
    const std::shared_ptr<const Program> rules = program();
    if (Field::bytesFor(*rules, board.extent()) > mostFieldBytes) {
        return {{Severity::Error,
                 msg("puzzlescript",
                     "With so many objects and layers, a board can have at most %1 cells.")
                     .arg(mostFieldBytes / std::int64_t{sizeof(Word)} / rules->cellWords)}};
    }
    std::vector<Diagnostic> problems;
    const auto isThere = [&](ObjectId player) {
        return board.find(BoardCode::kindOf(player)).has_value();
    };
    if (std::ranges::none_of(rules->file[rules->file.player].objects, isThere)) {
        // A rule may still put one down.
        problems.push_back({conventions_.countsTurns ? Severity::Warning : Severity::Error,
                            msg("puzzlescript", "The level has no player.")});
    }
    if (rules->winTests.empty() && !rules->commands.win) {
        problems.push_back(
            {Severity::Warning,
             msg("puzzlescript", "The rules have no win condition, so no level can be won.")});
    }
    return problems;
}

Result<std::unique_ptr<Match>> RuleGame::start(const Board& board, Depiction depiction) const {
    return guarded([&]() -> std::unique_ptr<Match> {
        orRefuse(requireValid(board));
        return std::make_unique<RuleMatch>(program(), code_, conventions_, board, depiction);
    });
}

Result<Verdict> RuleGame::solve(const Board& board, SolveOptions options, Budget& budget) const {
    if (!whyUndecided_.empty()) {
        return Error{whyUndecided_};
    }
    const auto search = [&] {
        RuleMatch match(program(), code_, conventions_, board, Depiction::Off);
        Verdict verdict{.outcome = Outcome::FirstWins,
                        .basis = msg("puzzlescript", "The level is won already."),
                        .optimal = true};
        if (match.outcome() != Outcome::FirstWins) {
            verdict = findSolution(match.engine(), conventions_.costUnit,
                                   {.optimal = options.optimal, .certificate = false}, budget);
        }
        if (verdict.outcome != Outcome::FirstWins) {
            return verdict;
        }
        // A search by whole visits may not notice that an earlier move has won already.
        for (const std::string& input : verdict.line) {
            if (match.outcome() != Outcome::FirstWins) {
                orRefuse(match.play(inputOf(input).value_or(Input::Tick)));
            }
        }
        verdict.line = match.line();
        verdict.cost = totalCost(*this, verdict.line);
        if (options.certificate) {
            verdict.certificate = Solution{verdict.line};
        }
        return verdict;
    };
    return solveBy(search, board, budget);
}

std::vector<FileFormat> RuleGame::formats() const {
    return {ruleFileFormat(*this)};
}

/// Other games' pieces mean nothing here, and of their grounds only the first is sure to be a wall.
Board RuleGame::adopt(const Board& foreign) const {
    Board board(BoardKind::Grid);
    board.setExtent(foreign.extent());
    for (const Cell cell : boxCells({{}, foreign.extent()})) {
        board.setGround(cell, 1,
                        foreign.ground(cell) == GroundKind(0) ? GroundKind(0) : code_.floor());
    }
    return board;
}

void RuleGame::followDrawing(const Patch& drawn, BoardEdit& edit) const {
    if (drawn.empty()) {
        return;
    }
    for (const auto& [key, value] : std::map(edit.board().settings())) {
        if (key != startedSetting) {
            edit.setSetting(key, std::nullopt);
        }
    }
}

bool RuleGame::understands(const Certificate& /*certificate*/) const {
    return !whyUndecided_.empty();
}

CheckReport RuleGame::checkProof(const Board& /*board*/, const Certificate& /*certificate*/,
                                 Budget& /*budget*/) const {
    refuse(whyUndecided_);
}

Replier RuleGame::playProof(const Board& /*start*/,
                            const std::shared_ptr<const Certificate>& /*certificate*/) const {
    return [](const Match&) { return std::nullopt; };
}

}  // namespace gadgetry::puzzlescript
