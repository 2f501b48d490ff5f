#pragma once

#include <memory>
#include <mutex>

#include "core/frameworks/puzzlescript/game/board_code.hpp"
#include "core/frameworks/puzzlescript/game/conventions.hpp"
#include "core/gadget/workbench.hpp"
#include "core/game/abilities.hpp"
#include "core/game/game.hpp"
#include "core/game/rule_text.hpp"

namespace gadgetry::puzzlescript {

/// The game that a rule file describes.
class RuleGame : public Game,
                 public RuleText,
                 public FileExchange,
                 public BoardImport,
                 public MidGameDrawing,
                 public ProofChecking {
public:
    explicit RuleGame(const std::shared_ptr<const Program>& program);

    /// Typing makes many games, and none of them ends. So only those in use, and the last few,
    /// keep their compiled rules. The others compile them again.
    std::shared_ptr<const Program> program() const;

    const BoardCode& code() const { return code_; }

    const Conventions& conventions() const { return conventions_; }

    const Descriptor& descriptor() const override { return descriptor_; }

    Board read(const JsonView& position) const override;
    void write(const Board& board, Json& position) const override;
    Board blank() const override;
    Board sample(std::uint64_t seed) const override;
    std::vector<Diagnostic> validate(const Board& board) const override;
    Result<std::unique_ptr<Match>> start(const Board& board, Depiction depiction) const override;
    Result<Verdict> solve(const Board& board, SolveOptions options, Budget& budget) const override;

    const Workbench* workbench() const override { return workbench_.get(); }

    const std::string& ruleText() const override { return source_; }

    bool travelsWithDocuments() const override;

    const Warnings& ruleWarnings() const override { return warnings_; }

    Result<const Game*> withRules(std::string_view text) const override;
    Board carryOver(const Board& board, const Game& from,
                    std::vector<std::string>& lost) const override;
    int levelCount() const override;
    Board level(int number) const override;
    std::vector<Firing> firingsInLastMove(const Match& match) const override;
    NamedCells namesIn(const Match& match) const override;
    HighlightedText highlight(std::string_view text) const override;
    std::vector<RuleTemplate> templates() const override;
    std::vector<RuleSample> samples() const override;
    std::vector<Message> behaviours() const override;
    Result<std::string> withObject(std::string_view text, const std::string& name,
                                   int behaviour) const override;

    std::vector<FileFormat> formats() const override;
    Board adopt(const Board& foreign) const override;
    void followDrawing(const Patch& drawn, BoardEdit& edit) const override;

    /// Where chance plays a part, one play proves nothing, so every certificate is refused.
    bool understands(const Certificate& certificate) const override;
    CheckReport checkProof(const Board& board, const Certificate& certificate,
                           Budget& budget) const override;
    Replier playProof(const Board& start,
                      const std::shared_ptr<const Certificate>& certificate) const override;

    /// Why no search and no check speaks of this game. Empty if they do.
    const Message& whyUndecided() const { return whyUndecided_; }

protected:
    /// For a built-in game, which has names, art and conventions of its own.
    void dress(Descriptor descriptor, Conventions conventions, const std::string& starterGadget);

private:
    Board walledRoom(Extent extent) const;

    std::string source_;
    Warnings warnings_;
    Message whyUndecided_;
    mutable std::mutex compiling_;
    mutable std::weak_ptr<const Program> program_;
    BoardCode code_;
    Descriptor descriptor_;
    Conventions conventions_;
    std::unique_ptr<Workbench> workbench_;
};

/// The one game of that text, whatever its line ends. The error has the line of the first fault.
Result<const RuleGame*> gameOfRules(std::string_view text);
/// A file under resources/rules, by its name without the extension.
const std::string& builtInRules(const std::string& name);

}  // namespace gadgetry::puzzlescript
