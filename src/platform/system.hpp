// Which system this is. Code that calls it is in linux/ or in windows/, behind the headers here.
#pragma once

#include <string_view>

namespace plegma {

#ifdef _WIN32
constexpr bool kIsWindows = true;
#else
constexpr bool kIsWindows = false;
#endif

constexpr std::string_view kExecutableSuffix = kIsWindows ? ".exe" : "";

/// The environment variable that names the folder for temporary files.
constexpr std::string_view kTemporaryVariable = kIsWindows ? "TMP" : "TMPDIR";

}  // namespace plegma
