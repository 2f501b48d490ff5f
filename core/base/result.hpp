#pragma once

#include <exception>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/message.hpp"

namespace gadgetry {

/// A place in a text. Lines count from 1, and 0 means none; offset and length are in bytes.
struct Location {
    int line = 0;
    int offset = 0;
    int length = 0;
};

/// What is wrong with some input, and where.
struct Error {
    Message cause;
    Location where = {};
    std::string file = {};

    /// "file, line 3: cause", without the parts that are not known.
    Message describe() const;
};

using Warnings = std::vector<Error>;

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : content_(std::move(value)) {}

    Result(Error error) : content_(std::move(error)) {}

    explicit operator bool() const { return content_.index() == 0; }

    T& operator*() { return std::get<0>(content_); }

    const T& operator*() const { return std::get<0>(content_); }

    T* operator->() { return &std::get<0>(content_); }

    const T* operator->() const { return &std::get<0>(content_); }

    const Error& error() const { return std::get<1>(content_); }

private:
    std::variant<T, Error> content_;
};

using Done = std::monostate;
using Status = Result<Done>;

/// Unwinds a reader to the `guarded` call around it, so that readers need no error plumbing.
class Refusal : public std::exception {
public:
    explicit Refusal(Error error) : error_(std::move(error)) {}

    const Error& error() const { return error_; }

    const char* what() const noexcept override { return "input refused"; }

private:
    Error error_;
};

[[noreturn]] void refuse(Message cause, Location where = {});

template <class Work>
Result<std::invoke_result_t<Work>> guarded(Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Refusal& refusal) {
        return refusal.error();
    }
}

/// The value, for use inside `guarded`: an error unwinds.
template <class T>
T orRefuse(Result<T> result) {
    if (!result) {
        throw Refusal(result.error());
    }
    return std::move(*result);
}

}  // namespace gadgetry
