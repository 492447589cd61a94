// What C and C++ need on Windows, where GCC is MinGW.
#pragma once

#include "languages/compiler.hpp"

namespace plegma {

constexpr std::string_view kWinLibs = "BrechtSanders.WinLibs.POSIX.UCRT";

constexpr Phrase kWindowsHeader{
    "This header exists only on Windows, and judges run Linux. Remove it, along with any "
    "`getch()` or `clrscr()`.",
    "Αυτή η βιβλιοθήκη υπάρχει μόνο στα Windows, ενώ οι κριτές τρέχουν Linux. Σβήσε την, μαζί με "
    "κάθε `getch()` ή `clrscr()`."};

/// Adds a file of probes/windows, as C. Calls of the `wrapped` functions then go to it.
void add_windows_probe(Variant& variant, const std::string& name, std::string_view wrapped = "");

/// To a compiler's run. probes/windows/plegma_printf.c says why.
void add_quick_printf(RunRequest& compilation);

}  // namespace plegma
