// The list of an export's own files. It is how an earlier export is known, and which files the user
// has added since. It is the line "plegma export 1", and then one path to a line.
// This is a stored format: every later release must go on reading it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "text/strings.hpp"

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

}  // namespace plegma
