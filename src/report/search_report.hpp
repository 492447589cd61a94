// What a search for a failure has tried, and what it has had to leave out.
#pragma once

#include "stress/failure_search.hpp"

namespace plegma {

/// The first sentence of a report on what was found. Precondition: something was.
/// Here and below, `time_option` is how the user asks for a longer search.
Text headline_of(const Problem& problem, const SearchResult& search, std::string_view time_option);

/// For a search that found nothing: how far it went, and so how much that proves.
std::vector<Text> reach_of(const Problem& problem, const SearchResult& search,
                           std::string_view time_option);

/// Shows the shortest input that the reference did not answer. Precondition: there is one.
Text example_left_out(const SearchResult& search);

/// On the generated inputs that were illegal, had no answer, or could not be made.
std::vector<Text> inputs_left_out(const Problem& problem, const SearchResult& search);

}  // namespace plegma
