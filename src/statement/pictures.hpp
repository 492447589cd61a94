// The pictures in a document.
#pragma once

#include "model/problem.hpp"
#include "statement/document.hpp"

namespace plegma {

/// Reads those that the problem's text of this name shows. One on the web becomes a link, and is
/// not fetched. Throws Error for one that cannot be used, and if they are too large together.
void load_pictures(Nodes& nodes, const Problem& problem, std::string_view text);

void for_each_picture(Nodes& nodes, const std::function<void(Node&)>& visit);

std::string data_url_of(const Picture& picture);

}  // namespace plegma
