// The kinds of input that a format can give. Each is a family of `generate`.
#pragma once

#include <array>

#include "util/message.hpp"

namespace plegma::input_format {

enum class Pattern { random, small, equal, sorted, reversed, lowest, highest, extreme };
enum class Graph { random, path, star, deep, dense };

struct InputKind {
  std::string_view name;
  Phrase description;
  Pattern pattern;
  Graph graph = Graph::random;
};

/// Those that break the most programs come first, in case there is no time for all.
inline constexpr auto kInputKinds = std::to_array<InputKind>({
    {"random", {"random", "τυχαίες τιμές"}, Pattern::random},
    {"highest", {"the highest values", "οι μέγιστες τιμές"}, Pattern::highest},
    {"path", {"a path", "μονοπάτι"}, Pattern::highest, Graph::path},
    {"star", {"a star", "αστέρας"}, Pattern::random, Graph::star},
    {"equal", {"all equal", "όλες οι τιμές ίσες"}, Pattern::equal},
    {"sorted", {"sorted", "αύξουσα σειρά"}, Pattern::sorted},
    {"reversed", {"reversed", "φθίνουσα σειρά"}, Pattern::reversed},
    {"deep", {"a deep tree", "βαθύ δέντρο"}, Pattern::random, Graph::deep},
    {"dense", {"a dense graph", "πυκνός γράφος"}, Pattern::random, Graph::dense},
    {"lowest", {"the lowest values", "οι ελάχιστες τιμές"}, Pattern::lowest},
    {"extreme", {"both extremes", "και τα δύο άκρα"}, Pattern::extreme},
    {"small", {"small values", "μικρές τιμές"}, Pattern::small},
});

}  // namespace plegma::input_format
