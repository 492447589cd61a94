// Words of the five languages that play one part, such as "reads a value". The folders above this
// one name a list, and never a language's own words. Each list has spaces between its words.
#pragma once

#include <string_view>

namespace plegma::words {

constexpr std::string_view kConnectives = "&& || and or";
constexpr std::string_view kDisjunctions = "|| or";
constexpr std::string_view kProducts = "* / % // div mod";
constexpr std::string_view kSpelledOperators = "and or div mod";
constexpr std::string_view kOperatorsOnBooleans = "= |= & | ^ xor";
constexpr std::string_view kOperatorsOnIntegers = "% & | ^ |= << >> div mod";

/// What may follow the last operand of an expression.
constexpr std::string_view kAfterAnExpression =
    ") ] , ; : ? << && || and or then do to downto else for end";
/// An operand after one of these is changed, read or negated, so `+ 1` cannot be added to it.
constexpr std::string_view kBeforeAVariable = "& >> ++ -- ! not";
/// A value after one of these is stored, returned or tested for equality.
constexpr std::string_view kBeforeAWholeValue = "= == != <> := return";

/// Calls that store into their arguments.
constexpr std::string_view kCallsThatAssign = "read readln swap";
/// Calls whose arguments must be variables.
constexpr std::string_view kCallsOnVariables = "swap read readln inc dec tie sizeof";

/// Statements after which the next one does not run.
constexpr std::string_view kJumps = "return break continue exit";
/// What may stand just before a statement.
constexpr std::string_view kBeforeAStatement = "; { } ) else";
constexpr std::string_view kLoopJumps = "break continue";
/// Python's word for an `else` with an `if` in it.
constexpr std::string_view kElseIf = "elif";

constexpr std::string_view kWideners = "long";
constexpr std::string_view kRealTypes = "double float real";
constexpr std::string_view kWidestRealType = "double";

/// The conversions of `scanf` and `printf`, and the groups of them that are mixed up.
constexpr std::string_view kConversions = "%d %f %lf %ld %lld %c %s";
constexpr std::string_view kMixedConversions = "%d %f %lf %lld,%c %s %d,%ld %lf";
constexpr std::string_view kFormattedReads = "scanf fscanf sscanf";

/// Calls that tell the time.
constexpr std::string_view kClocks =
    "clock time now gettimeofday clock_gettime currentTimeMillis nanoTime perf_counter "
    "process_time monotonic time_ns gettickcount gettickcount64";

}  // namespace plegma::words
