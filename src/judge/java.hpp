// Java ties the names of the file and of the program to what the source declares.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

struct JavaNames {
  std::string file_stem;   // that of the public class
  std::string main_class;  // the top-level class that holds `main`, with its package
};

JavaNames find_java_names(std::string_view source);

}  // namespace plegma
