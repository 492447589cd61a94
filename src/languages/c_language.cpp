// C, with GCC.
#include "languages/c_family.hpp"
#include "languages/mingw.hpp"

namespace plegma {
namespace {

class CLanguage final : public CFamily {
 public:
  CLanguage()
      : CFamily({.extensions = ".c",
                 .package = "gcc",
                 .windows_package = kWinLibs,
                 // Without -fpermissive, GCC 14 refuses C that earlier versions only warn of.
                 .compile = "gcc -O2 -std={standard} -fpermissive -DONLINE_JUDGE -DEVAL -iquote "
                            "{home} -o program -x c {entry} -lm",
                 .run = "",
                 .version_option = "--version",
                 .standards = "gnu17 gnu99 gnu89",
                 .define = "-D",
                 .preprocess = "-E -w -x c -",
                 .empty_program = "#include <stdio.h>\nint main(void) { return 0; }\n",
                 .takes_units = true,
                 .slowness = 1},
                {.blocks = Syntax::Blocks::braces,
                 .line_comment = "//",
                 .block_comments = "/* */",
                 .has_directives = true},
                {.fast_input = "fread",
                 .fast_output = "fwrite",
                 .flush = "fflush(stdout);",
                 .read_file = kReadFile,
                 .write_file = kWriteFile,
                 .may_end_without_return = true,
                 .uses_c_library = true},
                rules(), kCFileRules, the_only<GccInstruments>(), the_only<CFamilyAdvice>()) {}

 private:
  static EditRules rules() {
    EditRules rules = kCEditRules;
    rules.has_dynamic_globals = false;
    return rules;
  }
};

}  // namespace

const SourceLanguage& c_language() {  // NOLINT(misc-use-internal-linkage): the build lists it
  static const CLanguage language;
  return language;
}

}  // namespace plegma
