#pragma once

#include "model/text.h"

#include <expected>

namespace kinemark {

/// Written for the user: where, what was found, and what to do next.
struct Error {
    QString message;
    QString brokenProject; ///< Its path, if a backup would help.
};

template <class Value = void> using Result = std::expected<Value, Error>;

template <class... Values> std::unexpected<Error> fail(const QString& pattern, const Values&... values)
{
    return std::unexpected<Error>(Error{filled(pattern, values...)});
}

} // namespace kinemark

#define KINEMARK_JOIN_TOKENS(first, second) first##second
#define KINEMARK_JOIN(first, second) KINEMARK_JOIN_TOKENS(first, second)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and declarations.
#define KINEMARK_CHECK(attempt, ...)                                                                                   \
    if (auto attempt = (__VA_ARGS__); !attempt)                                                                        \
    return std::unexpected(std::move(attempt.error()))
#define KINEMARK_ASSIGN(attempt, target, ...)                                                                          \
    auto attempt = (__VA_ARGS__);                                                                                      \
    if (!attempt)                                                                                                      \
        return std::unexpected(std::move(attempt.error()));                                                            \
    target = std::move(*attempt)
// NOLINTEND(bugprone-macro-parentheses)

#define RETURN_IF_FAILED(...) KINEMARK_CHECK(KINEMARK_JOIN(attempt, __COUNTER__), __VA_ARGS__)
#define ASSIGN_OR_RETURN(target, ...) KINEMARK_ASSIGN(KINEMARK_JOIN(attempt, __COUNTER__), target, __VA_ARGS__)
