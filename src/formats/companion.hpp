// A problem as the browser extension Competitive Companion sends it, and its folder.
#pragma once

#include <array>
#include <map>
#include "model/problem.hpp"
#include "util/path.hpp"

namespace plegma {

/// The extension posts to them all. Those of the most common other tools come last.
inline constexpr std::array kCompanionPorts{10043, 10042, 6174, 4244, 1327, 10045, 27121};

struct ReceivedProblem {
  std::string name;  // safe to print
  std::string url;
  bool is_interactive = false;
  std::size_t samples = 0;
  std::map<std::string, std::string> files;  // by our own names
  std::string batch;                         // the same for all the problems of one contest
  std::size_t batch_size = 1;
};

/// Throws Error if it is not such a message. `language` is for the comments in what it writes.
ReceivedProblem read_companion_message(std::string_view text, Language language);

struct SavedProblem {
  Path folder;
  bool is_new;
};

/// Into a new folder under `parent`, unless one there has this problem already. Nothing that is
/// there is changed.
SavedProblem save_received(const ReceivedProblem& problem, const Path& parent);

}  // namespace plegma
