#include "app/cli/console.hpp"

#include <iostream>

#include <nlohmann/json.hpp>

namespace gadgetry::cli {

std::string statusId(CheckStatus status) {
    if (status == CheckStatus::OutOfBudget) {
        return "unknown";
    }
    return status == CheckStatus::Accepted ? "passed" : "failed";
}

std::string evidenceId(Evidence evidence) {
    if (evidence == Evidence::Search) {
        return "search";
    }
    return evidence == Evidence::Reduction ? "reduction" : "estimate";
}

Console::Console(bool json) : json_(json), object_(std::make_unique<Json>(Json::object())) {}

Console::~Console() = default;

void Console::field(const char* key, const std::string& value) {
    (*object_)[key] = value;
}

void Console::count(const char* key, std::int64_t value) {
    (*object_)[key] = value;
}

void Console::number(const char* key, double value) {
    (*object_)[key] = value;
}

void Console::flag(const char* key, bool value) {
    (*object_)[key] = value;
}

void Console::moves(const char* key, const Line& value) {
    (*object_)[key] = value;
}

void Console::document(const char* key, const std::string& text) {
    (*object_)[key] = Json::parse(text);
}

void Console::entry(const char* key,
                    const std::vector<std::pair<std::string, std::string>>& fields) {
    Json added;
    for (const auto& [name, value] : fields) {
        added[name] = value;
    }
    (*object_)[key].push_back(std::move(added));
}

void Console::entry(const char* key, const Console& object) {
    (*object_)[key].push_back(*object.object_);
}

void Console::flush() {
    std::cout.flush();
}

void Console::say(const std::string& line) const {
    if (!json_) {
        std::cout << line << '\n';
    }
}

void Console::warn(const Warnings& warnings) {
    for (const Error& warning : warnings) {
        std::cerr << "warning: " << warning.describe().english() << '\n';
    }
}

void Console::noteIllegalPly(int ply) {
    sawIllegalPly_ = true;
    count("illegal_ply", ply);
}

void Console::fail(const Error& error) {
    std::cerr << "error: " << error.describe().english() << '\n';
    field("error", error.describe().english());
    if (error.where.line > 0) {
        count("line", error.where.line);
    }
}

bool Console::finish() const {
    if (json_) {
        std::cout << compactJson(*object_) << '\n';
    }
    if (!std::cout.flush()) {
        std::cerr << "error: " << msg("cli", "The output could not be written.").english() << '\n';
    }
    return !std::cout.fail();
}

}  // namespace gadgetry::cli
