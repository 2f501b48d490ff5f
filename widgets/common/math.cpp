#include "widgets/common/math.hpp"

#include <algorithm>
#include <map>

#include <QRegularExpression>

namespace gadgetry {
namespace {

using MathKind = MathNode::Kind;

const std::map<QString, MathNode>& mathSymbols() {
    static const std::map<QString, MathNode> symbols = [] {
        std::map<QString, MathNode> all;
        const auto add = [&](MathKind kind, const QString& entries) {
            for (const QString& entry : entries.split(' ')) {
                all[entry.chopped(1)] = {kind, entry.right(1)};
            }
        };
        add(MathKind::Letter,
            "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ iotaι kappaκ "
            "lambdaλ muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω ellℓ");
        add(MathKind::Upright,
            "GammaΓ DeltaΔ ThetaΘ LambdaΛ XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ forall∀ exists∃ neg¬ "
            "lnot¬ top⊤ bot⊥ infty∞ emptyset∅ varnothing∅ dots… ldots… cdots⋯ sum∑ prod∏ int∫ "
            "bigwedge⋀ bigvee⋁ bigcup⋃ bigcap⋂ langle⟨ rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ "
            "prime′ partial∂ {{ }} |‖ $$ %% ## && __");
        add(MathKind::Binary,
            "land∧ wedge∧ lor∨ vee∨ oplus⊕ times× cdot⋅ pm± div÷ cup∪ cap∩ setminus∖ circ∘ ast∗");
        add(MathKind::Relation,
            "le≤ leq≤ ge≥ geq≥ ne≠ neq≠ lt< gt> approx≈ equiv≡ sim∼ ll≪ gg≫ in∈ notin∉ subset⊂ "
            "subseteq⊆ subsetneq⊊ supset⊃ supseteq⊇ to→ rightarrow→ leftarrow← gets← mapsto↦ "
            "leftrightarrow↔ Rightarrow⇒ Leftarrow⇐ Leftrightarrow⇔ implies⟹ iff⟺ models⊨ "
            "vdash⊢ mid∣");
        for (const QString& name : QString("log ln exp min max lim sin cos gcd deg").split(' ')) {
            all[name] = {MathKind::Punctuation, name};
        }
        for (const char* name : {",", ";", ":", " "}) {
            all[name] = {MathKind::Upright, " "};
        }
        all["quad"] = {MathKind::Upright, "    "};
        all["bmod"] = {MathKind::Binary, "mod"};
        for (const char* sizing : {"left", "right", "big", "Big", "!", "displaystyle"}) {
            all[sizing] = {};
        }
        return all;
    }();
    return symbols;
}

/// A symbol that is typed as itself has the room around it that its command has.
MathNode nodeOfSymbol(const QString& symbol) {
    if (symbol == "+" || symbol == "-" || symbol == "*") {
        return {MathKind::Binary, symbol == "-" ? "−" : symbol};
    }
    if (symbol == "=" || symbol == ":") {
        return {MathKind::Relation, symbol};
    }
    if (symbol == "," || symbol == ";") {
        return {MathKind::Punctuation, symbol};
    }
    for (const auto& [name, node] : mathSymbols()) {
        if (node.text == symbol) {
            return node;
        }
    }
    return {symbol.front().isLetter() ? MathKind::Letter : MathKind::Upright,
            symbol == "'" ? "′" : symbol};
}

class MathReader {
public:
    explicit MathReader(QString latex) : latex_(std::move(latex)) {}

    MathNode row() {
        MathNode row;
        while (skipBlanks() && (depth_ == 0 || latex_[at_] != '}')) {
            if (latex_[at_] == '^' || latex_[at_] == '_') {
                addScript(row);
            } else if (MathNode next = atom(); !next.isEmpty()) {
                row.children.push_back(std::move(next));
            }
        }
        return row;
    }

private:
    /// False at the end.
    bool skipBlanks() {
        while (at_ < latex_.size() && latex_[at_].isSpace()) {
            ++at_;
        }
        return at_ < latex_.size();
    }

    void addScript(MathNode& row) {
        const int place = latex_[at_++] == '_' ? 1 : 2;
        if (row.children.empty()) {
            row.children.emplace_back();
        }
        MathNode& last = row.children.back();
        if (last.kind != MathKind::Scripts) {
            last = MathNode{MathKind::Scripts, {}, {last, {}, {}}};
        }
        last.children[place].children.push_back(atom());
    }

    MathNode atom() {
        constexpr int deepest = 30;
        if (!skipBlanks()) {
            return {};
        }
        if (depth_ == deepest) {
            return {MathKind::Unknown, latex_.mid(std::exchange(at_, latex_.size()))};
        }
        const QString symbol = latex_.mid(at_, latex_[at_].isHighSurrogate() ? 2 : 1);
        at_ += symbol.size();
        ++depth_;
        MathNode node;
        if (symbol == "{") {
            node = row();
            ++at_;
        } else {
            node = symbol == "\\" ? command() : nodeOfSymbol(symbol);
        }
        --depth_;
        return node;
    }

    /// What stands between the next braces, as it is.
    QString words() {
        if (!skipBlanks() || latex_[at_] != '{') {
            return latex_.mid(at_++, 1);
        }
        const qsizetype close = latex_.indexOf('}', at_);
        const qsizetype end = close < 0 ? latex_.size() : close;
        const qsizetype first = std::exchange(at_, end + 1) + 1;
        return latex_.mid(first, end - first);
    }

    MathNode command() {
        const qsizetype first = at_;
        while (at_ < latex_.size() && latex_[at_].isLetter() && latex_[at_].unicode() < 128) {
            ++at_;
        }
        at_ = std::max(at_, first + 1);
        const QString name = latex_.mid(first, at_ - first);
        if (const auto symbol = mathSymbols().find(name); symbol != mathSymbols().end()) {
            return symbol->second;
        }
        if (name == "frac" || name == "dfrac" || name == "tfrac") {
            return {MathKind::Fraction, {}, {atom(), atom()}};
        }
        if (name == "sqrt" || name == "overline" || name == "bar") {
            return {name == "sqrt" ? MathKind::Root : MathKind::Overline, {}, {atom()}};
        }
        if (QStringList{"text", "textrm", "textsc", "mathrm", "mathsf", "operatorname"}.contains(
                name)) {
            return {MathKind::Upright, words()};
        }
        if (name == "mathcal" || name == "mathit") {
            return atom();
        }
        if (name == "mathbb") {
            const QString letter = words();
            const qsizetype place = letter.size() == 1 ? QString("NZQRC").indexOf(letter) : -1;
            return {MathKind::Upright, place < 0 ? letter : QString("ℕℤℚℝℂ").mid(place, 1)};
        }
        return {MathKind::Unknown, "\\" + name};
    }

    QString latex_;
    qsizetype at_ = 0;
    int depth_ = 0;
};

}  // namespace

MathNode readMath(const QString& latex) {
    return MathReader(latex).row();
}

QString commandOfSymbol(const QString& symbol) {
    QString shortest;
    for (const auto& [name, node] : mathSymbols()) {
        if (node.text == symbol && (shortest.isEmpty() || name.size() < shortest.size())) {
            shortest = name;
        }
    }
    return shortest;
}

std::vector<LabelPiece> piecesOfLabel(const QString& text) {
    static const QRegularExpression dollars(R"(\$(?=\S)([^$]*[^\s$])\$(?!\d))");
    std::vector<LabelPiece> pieces;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch& math : dollars.globalMatch(text)) {
        pieces.push_back({text.mid(taken, math.capturedStart() - taken)});
        pieces.push_back({math.captured(1), true});
        taken = math.capturedEnd();
    }
    pieces.push_back({text.mid(taken)});
    std::erase_if(pieces, [](const LabelPiece& piece) { return piece.text.isEmpty(); });
    return pieces;
}

bool hasMath(const QString& text) {
    return text.contains('$') && std::ranges::any_of(piecesOfLabel(text), &LabelPiece::isMath);
}

QStringList unknownCommandsIn(const MathNode& math) {
    QStringList commands;
    if (math.kind == MathKind::Unknown) {
        commands << math.text;
    }
    for (const MathNode& child : math.children) {
        commands << unknownCommandsIn(child);
    }
    return commands;
}

QString mathMlOf(const MathNode& math) {
    QString inner = math.text.toHtmlEscaped();
    for (const MathNode& child : math.children) {
        inner += mathMlOf(child);
    }
    const auto element = [&](const QString& tag) {
        return "<" + tag + ">" + inner + "</" + tag + ">";
    };
    switch (math.kind) {
        case MathKind::Row:
            return element("mrow");
        case MathKind::Letter:
            return element("mi");
        case MathKind::Upright:
            inner.replace(' ', QChar::Nbsp);
            return element("mtext");
        case MathKind::Binary:
        case MathKind::Relation:
        case MathKind::Punctuation:
            return element("mo");
        case MathKind::Scripts:
            return element("msubsup");
        case MathKind::Fraction:
            return element("mfrac");
        case MathKind::Root:
            return element("msqrt");
        case MathKind::Overline:
            return "<mover accent=\"true\">" + inner + "<mo>‾</mo></mover>";
        case MathKind::Unknown:
            break;
    }
    return "<merror>" + element("mtext") + "</merror>";
}

}  // namespace gadgetry
