// What an export says of itself. Both files are stored formats, which every later release must
// read.
//
// The record is how an earlier export is known, and which files the user has added since: the line
// "plegma export 1", and then one path to a line. The hashes tell which the user has edited: the
// line "plegma hashes 1", and then lines of 16 hex digits, a space and a path. An export may
// lack them.
#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "util/strings.hpp"

namespace plegma {

constexpr std::string_view kRecordName = "plegma-export.txt";
constexpr std::string_view kRecordHeader = "plegma export 1\n";

inline std::string format_record(const std::set<std::string>& paths) {
  std::string record(kRecordHeader);
  for (const std::string& path : paths) record += path + "\n";
  return record;
}

/// Nothing if the text is not a record.
inline std::optional<std::set<std::string>> parse_record(std::string_view text) {
  if (!text.starts_with(kRecordHeader)) return std::nullopt;
  std::set<std::string> paths;
  for (const std::string_view path : split(text.substr(kRecordHeader.size()), '\n'))
    paths.emplace(path);
  return paths;
}

constexpr std::string_view kHashesName = "plegma-hashes.txt";
constexpr std::string_view kHashesHeader = "plegma hashes 1\n";

/// By path, the `stable_hash` of each file's bytes.
using FileHashes = std::map<std::string, std::uint64_t>;

inline std::string format_hashes(const FileHashes& hashes) {
  std::string text(kHashesHeader);
  for (const auto& [path, hash] : hashes) text += fmt::format("{:016x} {}\n", hash, path);
  return text;
}

/// A damaged line matches no file, which then counts as edited.
inline FileHashes parse_hashes(std::string_view text) {
  constexpr std::size_t kDigits = 16;
  FileHashes hashes;
  if (!text.starts_with(kHashesHeader)) return hashes;
  for (const std::string_view line : split(text.substr(kHashesHeader.size()), '\n')) {
    if (line.size() <= kDigits) continue;
    const std::string digits(line.substr(0, kDigits));
    hashes.emplace(line.substr(kDigits + 1), std::strtoull(digits.c_str(), nullptr, 16));
  }
  return hashes;
}

}  // namespace plegma
