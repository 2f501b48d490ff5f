#include "core/board/wired_looks.hpp"

namespace gadgetry {

Tint tintFor(const Piece& piece, const std::string& name) {
    if (piece.tint == Tint() && !name.empty()) {
        // A gadget's own doors differ in their first letter.
        return Tint(-static_cast<unsigned char>(name.front()));
    }
    constexpr int spread = 1024;
    int sum = 0;
    for (const unsigned char letter : name) {
        sum = (sum + letter) % spread;
    }
    return piece.tint.value_or(Tint(sum == 0 ? spread : sum));
}

Look lookOfTrigger(const Piece& piece, const std::string& art) {
    if (piece.links.empty()) {
        return {art};
    }
    constexpr std::size_t mostNamed = 2;
    bool opening = false;
    bool closing = false;
    std::string label;
    for (const Link& link : piece.links) {
        const bool opens = link.kind == LinkKind(0);
        (opens ? opening : closing) = true;
        if (piece.links.size() == 1) {
            label = link.target;
        } else if (piece.links.size() <= mostNamed) {
            label += (opens ? "+" : "−") + link.target;
        }
    }
    if (piece.links.size() > mostNamed) {
        label = "×" + std::to_string(piece.links.size());
    }
    const char* effect = opening ? "-opens" : "-closes";
    return {art + (opening && closing ? "-both" : effect), label,
            tintFor(piece, piece.links.front().target)};
}

}  // namespace gadgetry
