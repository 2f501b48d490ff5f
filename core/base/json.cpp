#include "core/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

#include "core/base/file.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace gadgetry {
namespace {

using JsonPath = std::vector<std::string>;

/// A pass over the text that refuses bad syntax and oversize before any tree is built, and
/// that finds the place of one value. The parsed tree keeps no places.
class JsonScanner : public nlohmann::json::json_sax_t {
public:
    JsonScanner(const std::string& text, std::optional<JsonPath> wanted)
        : text_(text), stream_(text), wanted_(std::move(wanted)) {}

    Location scan() {
        nlohmann::json::sax_parse(stream_, this);
        return found_;
    }

    bool null() override { return value(); }

    bool boolean(bool /*unused*/) override { return value(); }

    bool number_integer(number_integer_t /*unused*/) override { return value(); }

    bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }

    bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override {
        return value();
    }

    bool string(string_t& /*unused*/) override { return value(); }

    bool binary(binary_t& /*unused*/) override { return value(); }

    bool start_object(std::size_t /*unused*/) override { return value() && enter(std::nullopt); }

    bool start_array(std::size_t /*unused*/) override { return value() && enter(0); }

    bool end_object() override { return leave(); }

    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        path_.back() = name;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token,
                     const nlohmann::json::exception& /*unused*/) override {
        if (position > text_.size()) {
            refuse(msg("input", "The JSON text ends too early."), locate(text_, text_.size()));
        }
        refuse(msg("input", "This is not valid JSON near “%1”.").arg(excerpt(token)),
               locate(text_, position - 1));
    }

private:
    Location here() {
        // The parser reads one character past a number, which may be a line break.
        const auto consumed = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return locate(text_, static_cast<std::size_t>(consumed) - 1);
    }

    bool value() {
        if (++values_ > limits::documentValues) {
            refuse(msg("input", "The file has more than the limit of %1 values.")
                       .arg(limits::documentValues),
                   here());
        }
        if (!wanted_) {
            return true;
        }
        if (!nextIndex_.empty()) {
            if (std::optional<int>& index = nextIndex_.back()) {
                path_.back() = std::to_string((*index)++);
            }
        }
        if (path_ != *wanted_) {
            return true;
        }
        found_ = here();
        return false;
    }

    bool enter(std::optional<int> firstIndex) {
        if (std::ssize(path_) >= limits::documentNesting) {
            refuse(msg("input", "The nesting is deeper than the limit of %1 levels.")
                       .arg(limits::documentNesting),
                   here());
        }
        path_.emplace_back();
        nextIndex_.push_back(firstIndex);
        return true;
    }

    bool leave() {
        path_.pop_back();
        nextIndex_.pop_back();
        return true;
    }

    const std::string& text_;
    std::istringstream stream_;
    std::optional<JsonPath> wanted_;
    JsonPath path_;
    std::vector<std::optional<int>> nextIndex_;
    Location found_;
    std::int64_t values_ = 0;
};

bool findPath(const nlohmann::json& from, const nlohmann::json* wanted, JsonPath& path) {
    if (&from == wanted) {
        return true;
    }
    if (!from.is_structured()) {
        return false;
    }
    for (const auto& child : from.items()) {
        path.push_back(child.key());
        if (findPath(child.value(), wanted, path)) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

std::int64_t valuesIn(const Json& value) {
    std::int64_t count = 1;
    if (value.is_structured()) {
        for (const Json& child : value) {
            count += valuesIn(child);
        }
    }
    return count;
}

bool fitsOneLine(const Json& value, int depth) {
    constexpr int deepestSpread = 3;
    if (!value.is_structured() || value.empty() || depth >= deepestSpread) {
        return true;
    }
    return value.is_array() && std::ranges::all_of(value, &Json::is_number);
}

void appendJson(const Json& value, int depth, std::string& text) {
    if (fitsOneLine(value, depth)) {
        text += compactJson(value);
        return;
    }
    const std::string indent(static_cast<std::size_t>(depth) * 2, ' ');
    text += value.is_array() ? "[" : "{";
    for (auto child = value.begin(); child != value.end(); ++child) {
        text += child == value.begin() ? "\n  " : ",\n  ";
        text += indent;
        if (value.is_object()) {
            text += compactJson(child.key()) + ": ";
        }
        appendJson(*child, depth + 1, text);
    }
    text += "\n" + indent + (value.is_array() ? "]" : "}");
}

}  // namespace

struct JsonView::Source {
    std::string text;
    nlohmann::json root;
};

JsonView::JsonView(std::shared_ptr<const Source> source, const nlohmann::json* value)
    : source_(std::move(source)), value_(value) {}

JsonView JsonView::parse(std::string text) {
    JsonScanner(text, std::nullopt).scan();
    nlohmann::json root = nlohmann::json::parse(text);
    const auto source = std::make_shared<const Source>(Source{std::move(text), std::move(root)});
    return {source, &source->root};
}

bool JsonView::isText() const {
    return value_->is_string();
}

bool JsonView::isList() const {
    return value_->is_array();
}

std::string JsonView::text() const {
    if (!isText()) {
        reject(msg("input", "Text in quotes belongs here."));
    }
    return value_->get<std::string>();
}

std::string JsonView::name() const {
    return value_->is_number_integer() ? value_->dump() : text();
}

bool JsonView::boolean() const {
    if (!value_->is_boolean()) {
        reject(msg("input", "Either true or false belongs here."));
    }
    return value_->get<bool>();
}

int JsonView::integer(int least, int most) const {
    const double value = value_->is_number() ? value_->get<double>() : 0.5;
    if (value != std::floor(value) || value < least || value > most) {
        reject(msg("input", "A whole number from %1 to %2 belongs here.").arg(least).arg(most));
    }
    return static_cast<int>(value);
}

double JsonView::number(double least, double most) const {
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
        reject(msg("input", "A number from %1 to %2 belongs here.")
                   .arg(numberText(least))
                   .arg(numberText(most)));
    }
    return value_->get<double>();
}

int JsonView::choice(const std::vector<std::string_view>& words) const {
    const auto found = std::ranges::find(words, lowered(trimmed(text())));
    if (found == words.end()) {
        reject(msg("input", "“%1” is not one of: %2.")
                   .arg(excerpt(text()))
                   .arg(joined({words.begin(), words.end()}, ", ")));
    }
    return static_cast<int>(found - words.begin());
}

std::vector<JsonView> JsonView::list() const {
    if (!isList()) {
        reject(msg("input", "A list in square brackets belongs here."));
    }
    std::vector<JsonView> entries;
    entries.reserve(value_->size());
    for (const nlohmann::json& entry : *value_) {
        entries.push_back({source_, &entry});
    }
    return entries;
}

std::vector<JsonView> JsonView::list(int least, int most) const {
    const auto size = static_cast<std::int64_t>(value_->size());
    if (isList() && (size < least || size > most)) {
        reject(
            least == most
                ? msg("input", "This list must have %1 entries.").arg(least)
                : msg("input", "This list must have from %1 to %2 entries.").arg(least).arg(most));
    }
    return list();
}

std::vector<std::string> JsonView::names() const {
    std::vector<std::string> result;
    for (const JsonView& entry : list()) {
        result.push_back(entry.name());
    }
    return result;
}

std::vector<std::pair<std::string, JsonView>> JsonView::members() const {
    if (!value_->is_object()) {
        reject(msg("input", "An object in curly brackets belongs here."));
    }
    std::vector<std::pair<std::string, JsonView>> result;
    for (const auto& [key, value] : value_->items()) {
        result.emplace_back(key, JsonView(source_, &value));
    }
    return result;
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
    if (!value_->is_object()) {
        reject(msg("input", "An object in curly brackets belongs here."));
    }
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) {
        return std::nullopt;
    }
    return JsonView(source_, &*found);
}

JsonView JsonView::at(std::string_view key) const {
    const std::optional<JsonView> found = find(key);
    if (!found) {
        reject(msg("input", "The key “%1” is missing.").arg(key));
    }
    return *found;
}

std::vector<JsonView> JsonView::listAt(std::string_view key) const {
    const std::optional<JsonView> found = find(key);
    return found ? found->list() : std::vector<JsonView>();
}

void JsonView::reject(const Message& cause) const {
    JsonPath path;
    findPath(source_->root, value_, path);
    const Location where = JsonScanner(source_->text, path).scan();
    refuse(path.empty() ? cause : msg("input", "%1 (at %2)").arg(cause).arg(joined(path, "/")),
           where);
}

std::string compactJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string formatJson(const Json& value) {
    std::string text;
    appendJson(value, 0, text);
    return text + "\n";
}

Status writeJsonFile(const std::filesystem::path& path, const Json& value) {
    if (valuesIn(value) > limits::documentValues) {
        return Error{msg("file",
                         "The file would have more than the limit of %1 values, and could not be "
                         "opened again.")
                         .arg(limits::documentValues),
                     {},
                     path.string()};
    }
    return writeReadableFile(path, formatJson(value));
}

}  // namespace gadgetry
