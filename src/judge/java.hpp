// Java ties the names of the file and of the program to what the source declares.
#pragma once

#include <string>
#include <string_view>

namespace plegma {

struct JavaNames {
  std::string file_stem;   // that of the public class
  std::string main_class;  // with its package
};

/// Of the classes with a `static void main(String[])`, the one to start is the public class; else
/// the one named as the file is; else Main; else the first, with nested classes last.
JavaNames find_java_names(std::string_view source, std::string_view own_stem);

}  // namespace plegma
