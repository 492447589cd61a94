// What the name of a student's file or folder says: which problem it is for, and which version.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace plegma {

struct NamedFor {
  std::size_t problem;
  std::string rest;  // "maria" for "maria_bingo" and for "Bingo - maria"; empty for an exact name
};

/// The problem with the longest id that the stem has as whole words.
std::optional<NamedFor> problem_named_in(const std::string& stem,
                                         const std::vector<std::string>& problem_ids);

/// Names with the same base are versions of one thing.
struct Version {
  std::string base;
  std::uint64_t number = 0;
  bool is_old = false;  // by its own word, whatever lies beside it
};

/// Reads "Version 2", "a_v2", "a (2)", "a_final" and "a_old".
Version version_in(const std::string& stem);

/// Whether any student might have named their work so: "main", "src", "bingo_old".
bool is_impersonal(const std::string& stem, const std::vector<std::string>& problem_ids);

bool is_named_like_class(const std::string& stem);

}  // namespace plegma
