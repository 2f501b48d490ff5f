#include "core/graph/dot_parser.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <utility>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/graph/dot_size.hpp"
#include "core/graph/graph_builder.hpp"
#include "core/graph/graph_files.hpp"

namespace gadgetry {
namespace {

using DotGraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// Older versions of Graphviz keep their scanner from one read to the next, with its line number
/// and what it has read ahead. Newer ones begin each read afresh.
constexpr bool sharesScanner = GADGETRY_GRAPHVIZ_SHARES_SCANNER != 0;

/// One text on its way through the parser.
class DotRun {
public:
    explicit DotRun(std::string_view text) : rest_(text) {
        // At this level Graphviz keeps its messages for `aglasterr`. A handler would get a long one
        // garbled.
        agseterr(AGMAX);
        agreseterrors();
#if GADGETRY_GRAPHVIZ_SHARES_SCANNER
        agreadline(1);
#endif
        current() = this;
    }

    ~DotRun() { current() = nullptr; }

    DotRun(const DotRun&) = delete;
    DotRun& operator=(const DotRun&) = delete;

    /// Null at the end, and after an error.
    DotGraph next() {
        if (!isPastALimit()) {
            nodes_ = edges_ = 0;
        }
        if (!sharesScanner) {
            lineDirective_ = "#line " + std::to_string(line_) + "\n";
        }
        DotGraph graph(agread(this, discipline()), agclose);
        takeMessage();
        if (!sharesScanner && graph && !lookahead_.empty() && lookahead_ != "}") {
            line_ -= lookahead_ == "\n" ? 1 : 0;
            rest_ = std::string_view(lookahead_.begin(), rest_.end());
        }
        lookahead_ = {};
        followsBrace_ = false;
        return graph;
    }

    bool isPastALimit() const { return nodes_ > limits::graphNodes || edges_ > limits::graphEdges; }

    Message limitPassed() const {
        return nodes_ > limits::graphNodes ? tooManyNodes() : tooManyEdges();
    }

    const std::optional<std::string>& error() const { return error_; }

    const std::vector<std::string>& remarks() const { return remarks_; }

private:
    /// The callback that makes ids is told nothing of its caller.
    static DotRun*& current() {
        static DotRun* run = nullptr;
        return run;
    }

    /// The count made beforehand can fall short, so edges past the limit are not even made.
    static long countAndName(void* state, int kind, char* name, IDTYPE* id, int creates) {
        if (DotRun* run = current(); run != nullptr && creates != 0) {
            run->nodes_ += kind == AGNODE ? 1 : 0;
            run->edges_ += kind == AGEDGE && run->edges_ <= limits::graphEdges ? 1 : 0;
            if (kind == AGEDGE && run->edges_ > limits::graphEdges) {
                return 0;
            }
        }
        return AgIdDisc.map(state, kind, name, id, creates);
    }

    /// A line at a time, since Graphviz keeps only its last message. A graph may end at any brace,
    /// so after one the scanner gets a single character, which can be given again.
    static int readLine(void* stream, char* buffer, int size) {
        DotRun& run = *static_cast<DotRun*>(stream);
        run.takeMessage();
        if (!run.lineDirective_.empty()) {
            const std::string directive = std::exchange(run.lineDirective_, {});
            return static_cast<int>(directive.copy(buffer, size));
        }
        const int most = run.followsBrace_ ? 1 : size;
        const std::string_view room = run.rest_.substr(0, run.isPastALimit() ? 0 : most);
        const std::size_t end = room.find_first_of(sharesScanner ? "\n" : "\n}");
        const std::string_view piece = room.substr(0, std::min(end, room.size() - 1) + 1);
        run.lookahead_ = run.followsBrace_ ? piece : std::string_view();
        run.followsBrace_ = !sharesScanner && piece.ends_with('}');
        run.line_ += piece.ends_with('\n') ? 1 : 0;
        run.rest_.remove_prefix(piece.size());
        return static_cast<int>(piece.copy(buffer, piece.size()));
    }

    static Agdisc_t* discipline() {
        static Agiddisc_t ids = AgIdDisc;
        static Agiodisc_t input = AgIoDisc;
        static Agdisc_t limited = AgDefaultDisc;
        ids.map = countAndName;
        input.afread = readLine;
        limited.id = &ids;
        limited.io = &input;
        return &limited;
    }

    /// A warning has level 0 as silence does, so only a new text tells of one.
    void takeMessage() {
        constexpr std::size_t mostRemarks = 3;
        const bool isError = agreseterrors() >= AGERR;
        if (error_ || (!isError && remarks_.size() == mostRemarks)) {
            return;
        }
        const std::unique_ptr<char, decltype(&std::free)> last(aglasterr(), std::free);
        const std::string text = last ? last.get() : "";
        if (isError) {
            error_ = text;
        } else if (!trimmed(text).empty()) {
            remarks_.push_back(text);
        }
        if (!trimmed(text).empty()) {
            agerr(AGWARN, " ");
        }
    }

    std::string_view rest_;
    /// The line that `rest_` begins in, and what tells a new scanner so.
    int line_ = 1;
    std::string lineDirective_;
    bool followsBrace_ = false;
    /// The last piece, if it was the one character after a brace.
    std::string_view lookahead_;
    /// Made so far, in the graph that is being read.
    int nodes_ = 0;
    int edges_ = 0;
    std::optional<std::string> error_;
    std::vector<std::string> remarks_;
};

bool readsAnEmptyGraph() {
    DotRun run("graph{}\n");
    const bool found = run.next() != nullptr;
    while (run.next()) {
    }
    return found;
}

/// A quotation, comment or HTML string that a text leaves open after its last graph is no error to
/// Graphviz, and would swallow the next text. True if there was one to close.
bool closeWhatIsOpen(std::string_view text) {
    const auto depth = static_cast<std::size_t>(std::ranges::count(text, '<'));
    bool wasOpen = false;
    for (const std::string& closing :
         {std::string("*/"), std::string("\""), std::string(depth, '>')}) {
        if (readsAnEmptyGraph()) {
            break;
        }
        wasOpen = true;
        DotRun(closing + "\n").next();
    }
    return wasOpen;
}

/// Graphviz's words, and the line that they name.
Error quoted(const Message& pattern, std::string_view said) {
    constexpr std::string_view marker = "in line ";
    constexpr std::size_t longest = 120;
    const std::size_t at = said.find(marker);
    const std::vector<std::string_view> after =
        wordsOf(at == std::string::npos ? "" : said.substr(at + marker.size()));
    const auto line = static_cast<int>(after.empty() ? 0 : integerOf(after.front()).value_or(0));
    std::string_view words = trimmed(said.substr(0, said.find('\n')));
    if (words.size() > longest || !isUtf8(words)) {
        words = words.substr(0, std::min(words.find(" near "), words.find('\'')));
    }
    return {pattern.arg(words), {line}};
}

[[noreturn]] void refuseDot(const std::string& said) {
    Error error = quoted(msg("graph", "Graphviz cannot read this: %1"), said);
    if (said.find("memory exhausted") != std::string::npos) {
        error.cause = msg("graph",
                          "This statement is too long or too deeply nested for Graphviz. Split it "
                          "into several.");
    }
    throw Refusal(error);
}

/// Graphviz knows LF and CRLF, but not CR alone, and takes a byte-order mark for a letter.
std::string asGraphvizWantsIt(std::string_view bytes) {
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        refuse(notUtf8(), locate(bytes, zero));
    }
    std::string text(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    if (text.find('\n') == std::string_view::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text + '\n';
}

}  // namespace

void parseDot(std::string_view bytes, int index, Warnings& warnings,
              const std::function<void(Agraph_t*)>& use) {
    const std::string text = asGraphvizWantsIt(bytes);
    if (writesTooManyEdges(text)) {
        refuse(tooManyEdges());
    }
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    DotGraph wanted(nullptr, agclose);
    int count = 0;
    DotRun run(text);
    // Reading to the end also leaves nothing of this file in the parser's buffer.
    while (DotGraph graph = run.next()) {
        if (count++ == index) {
            wanted = std::move(graph);
        }
    }
    const bool endsOpen = closeWhatIsOpen(text);
    if (run.isPastALimit()) {
        refuse(run.limitPassed());
    }
    if (const std::optional<std::string>& error = run.error()) {
        refuseDot(*error);
    }
    for (const std::string& remark : run.remarks()) {
        warnings.push_back(quoted(msg("graph", "Graphviz warns: %1"), remark));
    }
    if (endsOpen) {
        warnings.push_back({msg("graph",
                                "After the last graph a quotation or a comment is never closed. "
                                "What follows it was skipped.")});
    }
    checkGraphIndex(index, count, warnings);
    use(wanted.get());
}

}  // namespace gadgetry
