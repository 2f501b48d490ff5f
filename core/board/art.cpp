#include "core/board/art.hpp"

#include "core/base/resources.hpp"

namespace gadgetry {

Art::Art(std::string name) : name_(std::move(name)) {}

Art::Art(const char* name) : name_(name) {}

Art::Art(std::string name, std::string svg)
    : name_(std::move(name)), own_(std::make_shared<const std::string>(std::move(svg))) {}

std::string_view Art::svg() const {
    if (own_) {
        return *own_;
    }
    const auto found = builtInResources().find("art/" + name_ + ".svg");
    return found == builtInResources().end() ? std::string_view() : found->second;
}

}  // namespace gadgetry
