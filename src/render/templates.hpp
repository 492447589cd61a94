// Fills the Mustache templates of web/. A value is escaped unless its tag has three braces.
#pragma once

#include <nlohmann/json.hpp>

namespace plegma {

using View = nlohmann::json;

/// For web/NAME.mustache. Null and "" count as false.
std::string filled_template(std::string_view name, const View& view);

/// The text in pieces for the template `prose`, in which what stands between backticks is code.
View prose(const std::string& text);

}  // namespace plegma
