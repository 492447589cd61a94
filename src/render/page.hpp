// Writes a replay as one self-contained web page. Its HTML, CSS and JavaScript are in web/.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "model/replay.hpp"

namespace plegma {

/// What web/board.js and web/replay.js draw from.
nlohmann::json replay_data(const replay::Replay& story, const Text& title, Language language);

std::string replay_page(const replay::Replay& story, const Text& title, Language language);

/// Whether a file that starts with these bytes was written by `replay_page`.
bool is_replay_page(std::string_view start);

}  // namespace plegma
